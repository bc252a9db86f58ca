package capscope.data.sources;

/** A published release of Slang, with its day as 2026-01-31. */
public record Release(String tag, String date, boolean prerelease) {}
