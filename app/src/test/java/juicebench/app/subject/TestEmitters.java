package juicebench.app.subject;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import juicebench.scenes.param.Param;
import juicebench.scenes.particles.model.EmitterKind;
import org.apache.commons.lang3.StringUtils;

/** Adds our own emitters to a {@link TestGame}: a torch, and a scene for each feature. */
public final class TestEmitters {
    private static final Path FILES = Path.of("src/test/resources/emitters");
    private static final Pattern RESOURCE = Pattern.compile("[A-Z]{3,}");

    /** {@code properties} are as its files have them. */
    public record Feature(String name, EmitterKind kind, Map<String, String> properties) {
        public String file() {
            return name + "_" + kind.name().toLowerCase(Locale.ROOT) + ".tscn";
        }
    }

    private TestEmitters() {}

    public static Path copyTo(Path folder) throws IOException {
        TestGame.copyTo(folder);
        for (String name : List.of("torch.tscn", "embers.tres")) {
            Files.copy(FILES.resolve(name), folder.resolve(name));
        }
        return folder;
    }

    /** Writes a scene for each, whose root is the emitter. */
    public static List<Feature> addFeatures(Path game) throws IOException {
        String resources = Files.readString(FILES.resolve("resources.txt"));
        List<String[]> rows = Files.readAllLines(FILES.resolve("features.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\\s*\\|\\s*", -1))
                .toList();
        List<Feature> features = new ArrayList<>();
        for (String[] row : rows) {
            for (EmitterKind kind : EmitterKind.values()) {
                if (row[1].equals("both") || row[1].equalsIgnoreCase(kind.name())) {
                    Feature feature =
                            new Feature(row[0], kind, properties(rows.get(0)[2] + "; " + row[2], kind, resources));
                    Files.writeString(game.resolve(feature.file()), resources + sections(feature));
                    features.add(feature);
                }
            }
        }
        return features;
    }

    private static Map<String, String> properties(String text, EmitterKind kind, String resources) {
        boolean gpu = kind == EmitterKind.GPU;
        Map<String, String> properties =
                new LinkedHashMap<>(gpu ? Map.of("particle_flag_disable_z", "true") : Map.of());
        for (String pair : text.replace("SCALE_", gpu ? "scale_" : "scale_amount_")
                .replaceAll("V\\((.*?)\\)", gpu ? "Vector3($1, 0)" : "Vector2($1)")
                .split("; ", -1)) {
            String value = StringUtils.substringAfter(pair, '=');
            String id = gpu && resources.contains(value + "_TEXTURE") ? value + "_TEXTURE" : value;
            properties.put(
                    StringUtils.substringBefore(pair, '='),
                    RESOURCE.matcher(value).matches()
                            ? (id.equals("SHEET") ? "Ext" : "Sub") + "Resource(\"" + id + "\")"
                            : value);
        }
        return properties;
    }

    private static String sections(Feature feature) {
        Set<String> ofProcess =
                feature.kind().ofProcess().stream().map(Param::key).collect(toSet());
        Map<Boolean, String> lines = feature.properties().entrySet().stream()
                .collect(Collectors.partitioningBy(
                        each -> ofProcess.contains(each.getKey())
                                || each.getKey().matches("emission_.*_(texture|count)"),
                        Collectors.mapping(each -> each.getKey() + " = " + each.getValue() + "\n", joining())));
        String node = "\n[node name=\"Emitter\" type=\"" + feature.kind().type() + "\"]\n" + lines.get(false);
        return feature.kind() == EmitterKind.CPU
                ? node
                : "\n[sub_resource type=\"ParticleProcessMaterial\" id=\"process\"]\n" + lines.get(true) + node
                        + "process_material = SubResource(\"process\")\n";
    }
}
