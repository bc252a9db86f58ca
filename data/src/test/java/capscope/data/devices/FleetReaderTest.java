package capscope.data.devices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import capscope.data.io.Progress;
import capscope.data.registry.Registries;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.reach.Ask;
import capscope.graph.vulkan.reach.Audience;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.reach.Reach;
import capscope.graph.vulkan.reach.Share;
import capscope.graph.vulkan.rules.ItemIndex;
import capscope.graph.vulkan.rules.Registry;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FleetReaderTest {
    private static final Registry REGISTRY = Registries.builtIn();

    @TempDir
    Path folder;

    private final List<String> errors = new ArrayList<>();

    private Fleet read(Path source) {
        return FleetReader.read(
                List.of(source.toString()), REGISTRY, Progress.NONE, bad -> errors.add(bad.getMessage()));
    }

    private static Map<Platform, Share> shares(Fleet fleet, String name) {
        return new Reach(fleet, Audience.ALL, List.of(Ask.named(fleet, new ItemIndex(REGISTRY), name))).byPlatform();
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    @Test
    void theReportWithTheHighestNumberSpeaksForItsModel() throws IOException {
        write("9.json", TestReports.desktop(1, "Old driver", false, false));
        write("10.json", TestReports.desktop(1, "New driver", true, false));
        write("11.json", TestReports.viewer("ubuntu", "", TestReports.NVIDIA, 1, "On Linux", "\"shaderInt64\": 0"));
        write("12.json", TestReports.viewer("ubuntu", "", 0x10005, 0, "llvmpipe", "\"shaderInt64\": 1"));
        Fleet fleet = read(folder);
        assertThat(shares(fleet, "Int64"))
                .isEqualTo(Map.of(Platform.WINDOWS, new Share(1, 1, 0), Platform.LINUX, new Share(1, 0, 1)));
        assertThat(List.of(fleet.census().superseded(), fleet.census().software()))
                .containsExactly(1, 1);
    }

    @Test
    void aPhoneIsAModelAndApplesGoByName() throws IOException {
        write("1.json", TestReports.viewer("android", "Acme One", 0x13b5, 7, "Mali", ""));
        write("2.json", TestReports.viewer("android", "ACME one", 0x13b5, 8, "Mali", ""));
        write("3.json", TestReports.viewer("android", "Acme Two", 0x13b5, 7, "Mali", ""));
        write("4.json", TestReports.viewer("osx", "", TestReports.APPLE, 1, "Apple M1", ""));
        write("5.json", TestReports.viewer("macos", "", TestReports.APPLE, 2, "Apple M1", ""));
        assertThat(read(folder).census().members())
                .map(Fleet.Member::name)
                .containsExactly("ACME one (Mali)", "Acme Two (Mali)", "Apple M1");
    }

    @Test
    void aBadReportIsNamedAndTheOneBeforeItSpeaks() throws IOException {
        String sound = TestReports.desktop(1, "GPU", true, true);
        write("1.json", sound);
        write("2.json", sound.replace("\"extensions\": []", "\"extensions\": [oops]"));
        write("3.json", sound.substring(0, sound.length() - 9));
        write("4.json", "");
        write("README.txt", "Our lab.");
        Fleet fleet = read(folder);
        assertThat(shares(fleet, "Int64")).isEqualTo(Map.of(Platform.WINDOWS, new Share(1, 1, 0)));
        assertThat(errors)
                .isEqualTo(fleet.census().unreadable())
                .map(error -> error.replaceFirst(".*(\\d\\.json).*", "$1"))
                .containsExactlyInAnyOrder("2.json", "3.json", "4.json");
    }

    @Test
    void aZipCountsAsItsFolderDoes() throws IOException {
        Path lab = TestReports.lab(folder.resolve("lab"));
        Path zip = folder.resolve("lab.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (int i = 1; i <= 5; i++) {
                out.putNextEntry(new ZipEntry("lab/" + i + ".json"));
                out.write(Files.readString(lab.resolve(i + ".json"))
                        .getBytes(i == 2 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8));
                out.putNextEntry(new ZipEntry("__MACOSX/lab/._" + i + ".json"));
            }
        }
        assertThat(shares(read(zip), "Float64"))
                .isEqualTo(shares(read(lab), "Float64"))
                .containsEntry(Platform.WINDOWS, new Share(4, 2, 2));
        assertThat(DeviceReports.read(List.of(zip.toString()), REGISTRY, bad -> errors.add(bad.getMessage())))
                .hasSize(5);
        assertThat(errors).isEmpty();
    }

    @Test
    void readingCanBeCancelled() throws IOException {
        List<String> sources = List.of(TestReports.lab(folder).toString());
        Progress cancelling = fraction -> {
            if (fraction > 0) {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(() -> FleetReader.read(sources, REGISTRY, cancelling, bad -> {}))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void theCountsKeepEachVerdictAndNoNameAndWhatNoneListsIsUnknown() throws IOException {
        Fleet own = read(TestReports.lab(folder));
        String text = BuiltInFleet.print(own, LocalDate.of(2025, 1, 2));
        Fleet counts = BuiltInFleet.parse(REGISTRY, text);
        assertThat(text).doesNotContain("Acme", "Integers", ".json");
        assertThat(shares(counts, "Float64"))
                .isEqualTo(shares(own, "Float64"))
                .containsEntry(Platform.ANDROID, new Share(1, 0, 0));
        assertThat(shares(own, "VK_EXT_mesh_shader")).containsEntry(Platform.WINDOWS, new Share(4, 0, 4));
        assertThat(shares(counts, "VK_EXT_mesh_shader")).containsEntry(Platform.WINDOWS, new Share(4, 0, 0));
    }

    @Test
    void skippingNeverAcceptsADamagedReportOrChangesASoundOne() {
        byte[] sound = TestReports.desktop(1, "GPU", true, false).strip().getBytes(StandardCharsets.UTF_8);
        for (int length = 0; length < sound.length; length++) {
            assertThat(HardwareJson.identify(Arrays.copyOf(sound, length), REGISTRY.vulkan()))
                    .isNull();
        }
        Random random = new Random(13);
        int compared = 0;
        for (int round = 0; round < 3000; round++) {
            byte[] changed = sound.clone();
            changed[random.nextInt(changed.length)] = (byte) "\"\\{}[],: 1x".charAt(random.nextInt(11));
            PartialDevice skipped = HardwareJson.readViewer(changed, REGISTRY.vulkan());
            try {
                List<PartialDevice> whole = new ReportReader(REGISTRY.vulkan())
                        .open(new ReportFile("f", () -> changed), bad -> {})
                        .get();
                if (skipped != null) {
                    assertThat(skipped.device("f")).isEqualTo(whole.get(0).device("f"));
                    compared++;
                }
            } catch (InputException malformed) {
                // Damage in a part that is skipped does not bear on a count.
            }
        }
        assertThat(compared).isGreaterThan(500);
    }
}
