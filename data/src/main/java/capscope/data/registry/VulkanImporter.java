package capscope.data.registry;

import capscope.data.io.TextFiles;
import capscope.graph.text.InputException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Turns vk.xml into the rows that {@link Facts} loads. */
final class VulkanImporter {
    private final List<List<String>> rows = new ArrayList<>();
    private final Map<String, Element> structs = new LinkedHashMap<>();
    private final Map<String, String> aliases = new LinkedHashMap<>();
    private final Map<String, String> coreVersions = new HashMap<>();
    private final Element root;

    private VulkanImporter(Element root) {
        this.root = root;
    }

    static List<List<String>> rows(Path file) {
        VulkanImporter importer = new VulkanImporter(parse(file));
        if (children(importer.root, "spirvcapabilities").isEmpty()) {
            throw new InputException(file + " is not a vk.xml that lists SPIR-V capabilities");
        }
        importer.readTypes();
        importer.readVersions();
        importer.readExtensions();
        importer.readEnables();
        importer.structs.forEach((name, struct) -> importer.rows.add(List.of(
                "struct",
                name,
                children(struct, "member").get(0).getAttribute("values"),
                importer.coreVersions.getOrDefault(name, ""),
                children(struct, "member").stream()
                        .map(member -> text(member, "name"))
                        .filter(member -> !member.equals("sType") && !member.equals("pNext"))
                        .collect(Collectors.joining(" ")))));
        importer.aliases.forEach((old, current) -> importer.rows.add(List.of("alias", old, current)));
        return importer.rows;
    }

    private static Element parse(Path file) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            // With no DOCTYPE there are no entities, external or other.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new InputSource(new StringReader(TextFiles.read(file, Registries.LIMIT_MEGABYTES))))
                    .getDocumentElement();
        } catch (ParserConfigurationException | SAXException | IOException malformed) {
            throw new InputException(file + " cannot be read as XML: " + malformed.getMessage(), malformed);
        }
    }

    private void readTypes() {
        List<Element> types = children(root, "types", "type");
        String patch = "";
        for (Element type : types) {
            String name = type.getAttribute("name");
            if (type.getAttribute("structextends").matches(".*VkPhysicalDevice(Features|Properties)2.*")
                    || name.equals("VkPhysicalDeviceFeatures")) {
                structs.put(name, type);
            } else if (text(type, "name").equals("VK_HEADER_VERSION")) {
                patch = type.getTextContent()
                        .replaceAll("(?s).*VK_HEADER_VERSION\\s*", "")
                        .strip();
            }
        }
        types.stream()
                .filter(type -> structs.containsKey(type.getAttribute("alias")))
                .forEach(type -> aliases.put(type.getAttribute("name"), type.getAttribute("alias")));
        String newest = children(root, "feature").stream()
                .map(feature -> feature.getAttribute("number"))
                .max(Comparator.naturalOrder())
                .orElse("1.0");
        rows.add(List.of("vulkan", "Vulkan " + newest + "." + patch));
        children(root, "enums").stream()
                .filter(group -> group.getAttribute("name").equals("VkSubgroupFeatureFlagBits"))
                .forEach(group -> children(group, "enum").forEach(this::addBit));
    }

    private void readVersions() {
        for (Element feature : children(root, "feature")) {
            String version = feature.getAttribute("number");
            rows.add(List.of(
                    "mandatory",
                    version,
                    children(feature, "require").stream()
                            .filter(block -> !block.hasAttribute("depends"))
                            .flatMap(block -> children(block, "feature").stream())
                            .filter(demand -> !demand.getAttribute("name").contains(","))
                            .map(demand -> demand.getAttribute("struct") + "::" + demand.getAttribute("name"))
                            .collect(Collectors.joining(" "))));
            structsOf(feature)
                    .forEach(struct -> coreVersions.putIfAbsent(aliases.getOrDefault(struct, struct), version));
        }
    }

    private void readExtensions() {
        for (Element extension : children(root, "extensions", "extension")) {
            if (List.of(extension.getAttribute("supported").split(",", -1)).contains("vulkan")) {
                rows.add(List.of(
                        "extension",
                        extension.getAttribute("name"),
                        extension.getAttribute("type"),
                        extension.getAttribute("provisional"),
                        extension.getAttribute("depends"),
                        extension.getAttribute("promotedto"),
                        String.join(" ", structsOf(extension))));
            }
        }
    }

    /** Also notes the subgroup bits that the version or extension adds. */
    private List<String> structsOf(Element versionOrExtension) {
        children(versionOrExtension, "require", "enum").stream()
                .filter(bit -> bit.getAttribute("extends").equals("VkSubgroupFeatureFlagBits"))
                .forEach(this::addBit);
        return children(versionOrExtension, "require", "type").stream()
                .map(type -> type.getAttribute("name"))
                .filter(name -> structs.containsKey(name) || aliases.containsKey(name))
                .distinct()
                .toList();
    }

    private void addBit(Element bit) {
        if (bit.hasAttribute("alias")) {
            aliases.put(bit.getAttribute("name"), bit.getAttribute("alias"));
        } else {
            rows.add(List.of("bit", bit.getAttribute("name"), bit.getAttribute("bitpos")));
        }
    }

    private void readEnables() {
        List<Element> items = new ArrayList<>(children(root, "spirvextensions", "spirvextension"));
        items.addAll(children(root, "spirvcapabilities", "spirvcapability"));
        for (Element item : items) {
            for (Element row : children(item, "enable")) {
                String type = row.hasAttribute("version")
                        ? "version"
                        : row.hasAttribute("extension")
                                ? "extension"
                                : row.hasAttribute("struct") ? "feature" : "property";
                rows.add(List.of(
                        "enable",
                        item.getAttribute("name"),
                        type,
                        row.getAttribute(type.equals("feature") ? "struct" : type),
                        row.getAttribute("feature") + row.getAttribute("member"),
                        row.getAttribute("value"),
                        row.getAttribute("requires").replace(',', ' ')));
            }
        }
    }

    /** The elements along a path of tags, without those that are for another API such as Vulkan SC. */
    private static List<Element> children(Element parent, String... path) {
        List<Element> found = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child
                    && child.getTagName().equals(path[0])
                    && (!child.hasAttribute("api")
                            || List.of(child.getAttribute("api").split(",", -1)).contains("vulkan"))) {
                found.addAll(
                        path.length == 1 ? List.of(child) : children(child, Arrays.copyOfRange(path, 1, path.length)));
            }
        }
        return found;
    }

    private static String text(Element parent, String tag) {
        return children(parent, tag).stream()
                .map(Element::getTextContent)
                .findFirst()
                .orElse("");
    }
}
