package juicebench.app.measure.kills;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The bytes of every file in a folder, by its path there. */
record Snapshot(Map<String, ByteBuffer> files) {
    private static final Pattern REFERENCE = Pattern.compile("\\[ext_resource[^]]* path=\"([^\"]+)\"");

    static Snapshot of(Path folder) throws IOException {
        Map<String, ByteBuffer> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString(), ByteBuffer.wrap(Files.readAllBytes(file)));
            }
        }
        return new Snapshot(files);
    }

    void restoreTo(Path folder) throws IOException {
        FileUtils.cleanDirectory(folder.toFile());
        for (Map.Entry<String, ByteBuffer> file : files.entrySet()) {
            FileUtils.writeByteArrayToFile(
                    folder.resolve(file.getKey()).toFile(), file.getValue().array());
        }
    }

    /** Without the hidden names that a write goes through. Godot ignores all that starts with a dot. */
    Snapshot withoutScratch() {
        return without("(.*/)?\\.juicebench-.*");
    }

    /** An export's record has a third state, for while it is under way. The next export shows whether it can be read. */
    Snapshot withoutRecords() {
        return without(".*/\\.juicebench/files\\.json");
    }

    /** Without any hidden file. */
    Snapshot asGodotSeesIt() {
        return without("(.*/)?\\..*");
    }

    /** The files that are as in none of the others. A file may be missing only if it is missing from one of them. */
    List<String> unlike(Snapshot... others) {
        return Stream.concat(Stream.of(this), Stream.of(others))
                .flatMap(each -> each.files.keySet().stream())
                .distinct()
                .filter(name ->
                        Stream.of(others).noneMatch(other -> Objects.equals(files.get(name), other.files.get(name))))
                .toList();
    }

    /** The files that a scene or a resource needs, and that are not there. */
    List<String> missing() {
        return files.keySet().stream()
                .filter(name -> name.matches(".*\\.t(scn|res)"))
                .flatMap(name -> REFERENCE
                        .matcher(new String(files.get(name).array(), StandardCharsets.UTF_8))
                        .results()
                        .map(found -> found.group(1))
                        .map(path -> path.startsWith("res://")
                                ? path.substring("res://".length())
                                : Path.of(name).resolveSibling(path).normalize().toString()))
                .filter(needed -> !files.containsKey(needed))
                .toList();
    }

    private Snapshot without(String pattern) {
        Map<String, ByteBuffer> rest = new TreeMap<>(files);
        rest.keySet().removeIf(name -> name.matches(pattern));
        return new Snapshot(rest);
    }
}
