package capscope.data.devices;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reports as the Hardware Capability Viewer writes them, of Vulkan 1.3 devices with no extension. */
public final class TestReports {
    public static final int NVIDIA = 0x10de;
    public static final int APPLE = 0x106b;

    private TestReports() {}

    /** {@code phone} is a maker and a model, or "". {@code features} is the inside of a JSON object. */
    public static String viewer(String system, String phone, int vendor, int id, String name, String features) {
        return """
                {"environment": {"name": "%s", "reportversion": "3.0", "comment": "a \\"}\\" or ] in text\\\\"}, "extensions": [], "features": {%s},
                 "formats": [[1, {"supported": true}]],
                 "platformdetails": {"android.ProductManufacturer": "%s", "android.ProductModel": "%s"},
                 "properties": {"apiVersion": 4206592, "vendorID": %d, "deviceID": %d, "deviceName": "%s", "deviceType": %d}}
                """.formatted(
                        system,
                        features,
                        phone.replaceFirst(" .*", ""),
                        phone.replaceFirst("\\S* ?", ""),
                        vendor,
                        id,
                        name,
                        name.startsWith("llvmpipe") ? 4 : 2);
    }

    public static String desktop(int id, String name, boolean int64, boolean doubles) {
        return viewer("windows", "", NVIDIA, id, name, "\"shaderInt64\": " + int64 + ", \"shaderFloat64\": " + doubles);
    }

    /** Five models: one has both features, two only 64-bit integers, one only doubles, and one says nothing of doubles. */
    public static Path lab(Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("1.json"), desktop(1, "Both", true, true));
        Files.writeString(folder.resolve("2.json"), desktop(2, "Integers", true, false));
        Files.writeString(folder.resolve("3.json"), desktop(3, "More integers", true, false));
        Files.writeString(folder.resolve("4.json"), desktop(4, "Doubles", false, true));
        Files.writeString(
                folder.resolve("5.json"), viewer("android", "Acme One", 0x13b5, 5, "Silent", "\"shaderInt64\": 1"));
        return folder;
    }
}
