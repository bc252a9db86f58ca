package capscope.app.cli;

import java.io.IOException;
import java.io.InputStream;

/**
 * Lets a short first line through an open pipe. The decoder reads some twenty bytes ahead before its first character,
 * so until {@link #arrived} a pause after a line end looks to it like the end of the input.
 */
final class FirstLine extends java.io.FilterInputStream {
    private boolean awaited = true;
    private boolean ended;

    FirstLine(InputStream in) {
        super(in);
    }

    void arrived() {
        awaited = false;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (awaited && ended && in.available() == 0) {
            return -1;
        }
        int count = in.read(bytes, offset, length);
        for (int i = 0; awaited && i < count; i++) {
            ended |= bytes[offset + i] == '\n';
        }
        return count;
    }
}
