package capscope.data.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import capscope.graph.text.InputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkPicksTheEncodingAndIsDropped(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("text"), "\uFEFFdéf", Charset.forName(encoding));
        assertThat(TextFiles.read(file, 1)).isEqualTo("déf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "déf"})
    void unmarkedTextIsUtf8(String text) throws IOException {
        assertThat(TextFiles.read(Files.writeString(folder.resolve("text"), text), 1))
                .isEqualTo(text);
    }

    @Test
    void theLimitIsExact() throws IOException {
        Path file = Files.writeString(folder.resolve("text"), "a".repeat(1 << 20));
        assertThat(TextFiles.read(file, 1).length()).isEqualTo(1 << 20);
        Files.writeString(file, "a", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> TextFiles.read(file, 1))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("is larger than the limit of 1 MB");
    }

    @Test
    void saysWhyAPathCannotBeRead() {
        assertThatThrownBy(() -> TextFiles.read(folder, 1)).hasMessage("cannot read " + folder + ": it is a folder");
        assertThatThrownBy(() -> TextFiles.read(folder.resolve("absent"), 1))
                .hasMessageEndingWith("absent: no such file or folder");
    }
}
