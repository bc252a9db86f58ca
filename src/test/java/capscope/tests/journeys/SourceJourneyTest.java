package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.sources.LastSource;
import capscope.tests.sources.GitHubStandIn;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SourceJourneyTest extends Journey {
    GitHubStandIn github;

    @BeforeEach
    void start() throws IOException {
        github = new GitHubStandIn(folder);
        github.publish();
    }

    @AfterEach
    void stop() {
        github.close();
    }

    @Test
    void theFirstStartOffersTheNewestAndRemembersIt() {
        interact(shell::resume);
        assertThat(text("#offer")).contains("June 2024");
        assertThat(github.requests).isEmpty();
        clickOn("Get the newest from GitHub");
        assertThat(text("#source")).contains("Slang v2026.16");
        assertThat(LastSource.read()).isEqualTo("v2026.16");
    }

    @Test
    void reopeningNeverDownloads() {
        LastSource.write("v2026.16");
        interact(shell::resume);
        settle();
        assertThat(onUi(state.problem::get)).contains("no longer in the cache");
        assertThat(github.requests).isEmpty();
    }

    @Test
    void theDialogListsAndOpensReleases() {
        clickOn("#source").clickOn("Get a release…");
        assertThat(text("#releases")).contains("v2026.9", "prerelease");
        clickOn("Open");
        settle();
        assertThat(text("#source")).contains("Slang v2026.16");
    }
}
