package capscope.data.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextFormTest {
    @Test
    void unchangedLinesKeepTheirEndsAndNewOnesGetTheUsualEnd() {
        assertThat(TextForm.withLineEndsOf("a\r\nb\nc\r\nd", "new\na\nb\nc\nd\ne"))
                .isEqualTo("new\r\na\r\nb\nc\r\nd\r\ne");
        assertThat(TextForm.withLineEndsOf("a", "a\nb\n")).isEqualTo("a\nb\n");
    }

    @Test
    void aFileThatIsReadAndWrittenKeepsItsBytes() throws IOException {
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            byte[] original = "\uFEFFdef a; // é\r\n".getBytes(Charset.forName(encoding));
            String text = TextFiles.read(new ByteArrayInputStream(original), "file", 1);
            assertThat(TextForm.encodeLike(original, text)).as(encoding).isEqualTo(original);
        }
    }
}
