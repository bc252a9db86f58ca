package capscope.tests.reference;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ScanReferenceTest {
    private static final Map<String, Map<String, Object>> PROBES =
            Run.of("scan", Reference.file("features/probes").toString(), "--format=json").jsonLines().stream()
                    .collect(Collectors.toMap(
                            line -> Path.of((String) line.get("file"))
                                    .getFileName()
                                    .toString()
                                    .replace(".slang", ""),
                            line -> line));

    @Test
    void eachProbeIsRecognisedAsItsFeature() {
        assertThat(PROBES)
                .hasSize(97)
                .allSatisfy((name, line) -> assertThat(Run.<List<Map<String, Object>>>at(line, "features"))
                        .as(name)
                        .anyMatch(use -> use.get("id").equals(name)));
    }

    @Test
    void whatSlangcRefusesOfTheProbesIsBlockedAndWhatEveryToolTakesIsNot() throws IOException {
        List<String> wrong = new ArrayList<>();
        for (String line : Files.readAllLines(Reference.file("features/compilers.tsv")).stream()
                .skip(1)
                .toList()) {
            String[] row = line.split("\t", -1);
            boolean blocked =
                    Run.at(PROBES.get(row[0]), "targets", row[2], "verdict").equals("blocked");
            if (row[3].equals("ok") ? blocked && row[4].equals("ok") : !blocked) {
                wrong.add(row[0] + " on " + row[2]);
            }
        }
        // Slang has the first two in other forms, and for the last it leaves the offset out.
        assertThat(wrong)
                .containsExactlyInAnyOrder(
                        "cooperative-matrices on metal", "atomics-float-add on hlsl", "texture-gather-offsets on cuda");
    }
}
