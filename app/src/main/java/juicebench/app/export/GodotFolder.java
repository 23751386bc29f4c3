package juicebench.app.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import juicebench.app.shader.GodotProject;
import juicebench.app.store.BadInputException;
import juicebench.app.store.Json;
import juicebench.app.store.JsonFile;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.godot.Literal;
import juicebench.scenes.paint.Painter;
import juicebench.shaders.gl.GlContext;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.picture.PictureFiles;

/**
 * Writes a kit as one folder of a Godot 4 project, and the project too if there is none. A list in the folder says which
 * files are ours, so that another export touches no others.
 */
final class GodotFolder {
    private static final String LIST = ".juicebench/files.json";
    private static final String EARLIER = ".juicebench/earlier/";
    private static final String IMPORT = ".import";
    private static final Pattern OUR_NAME = Pattern.compile("\\w[\\w.]*");
    private static final Pattern UID =
            Pattern.compile("\\A(?:\\[gd_scene [^\\n]*|\\[remap\\][^\\[]*)(uid=\"uid://\\w+\")");

    private final Kit kit;
    private final Path out;
    private final String name;
    private final Path folder;
    private final List<String> warnings = new ArrayList<>();

    GodotFolder(Kit kit, Path out, String name) {
        this.kit = kit;
        this.out = out;
        this.name = name;
        folder = out.resolve(name);
    }

    Exported write(Progress progress) throws IOException, BadInputException {
        GodotProject project = GodotProject.around(out.resolve(GodotProject.MARKER));
        if (project.generation().equals(Optional.of(Generation.GODOT_3))) {
            throw new BadInputException(project.root() + " is a Godot 3 project, and the export is for Godot 4.");
        }
        Map<String, String> before = ourFiles();
        Map<String, byte[]> files = files(progress);
        try (Staging staging = new Staging(out)) {
            Map<String, String> sums = new TreeMap<>();
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                if (Files.exists(folder.resolve(file.getKey())) && !before.containsKey(file.getKey())) {
                    throw new BadInputException(folder.resolve(file.getKey())
                            + " was not made by Juicebench, so it is not replaced. Give the export another name.");
                }
                sums.put(file.getKey(), sumOf(file.getValue()));
            }
            for (Map.Entry<String, String> old : before.entrySet()) {
                retire(old.getKey(), old.getValue(), staging);
            }
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Files.write(staging.file(name + "/" + file.getKey()), file.getValue());
            }
            Files.writeString(
                    staging.file(name + "/" + LIST),
                    Json.document(new TreeMap<>(Map.of("format", JsonFile.FORMAT, "made", sums))));
            if (!Files.exists(project.root().resolve(GodotProject.MARKER))) {
                Files.writeString(staging.file(GodotProject.MARKER), project());
            }
            progress.reached(1);
            staging.commit();
        }
        return new Exported(
                folder, "drag " + kit.effectFile() + " into your game, or run " + Kit.DEMO, kit.remarks(), warnings);
    }

    private Map<String, byte[]> files(Progress progress) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Map.Entry<String, String> text : kit.texts().entrySet()) {
            String uid = uidOf(text.getKey()).map(found -> " " + found).orElse("");
            files.put(
                    text.getKey(),
                    text.getValue()
                            .replaceFirst("\\A\\[gd_scene format=3", "$0" + uid)
                            .getBytes(UTF_8));
        }
        try (GlContext unused = GlContext.open();
                Painter painter = new Painter()) {
            for (Map.Entry<String, Kit.Image> image : kit.images().entrySet()) {
                progress.reached((double) files.size()
                        / (kit.texts().size() + 2 * kit.images().size()));
                files.put(
                        image.getKey(),
                        PictureFiles.encodePng(image.getValue().draw().apply(painter)));
                files.put(
                        image.getKey() + IMPORT,
                        importSettings(image.getKey(), image.getValue().mipmaps())
                                .getBytes(UTF_8));
            }
        }
        return files;
    }

    /** Godot fills in the rest. Its own defaults would change the colour of clear pixels, which a shader may read. */
    private String importSettings(String picture, boolean mipmaps) throws IOException {
        return "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n"
                + uidOf(picture + IMPORT).map(uid -> uid + "\n").orElse("")
                + "\n[params]\n\ncompress/mode=0\nmipmaps/generate=" + mipmaps
                + "\nprocess/fix_alpha_border=false\ndetect_3d/compress_to=0\n";
    }

    /** The editor gives a file an id, by which the user's own scenes then find it. */
    private Optional<String> uidOf(String file) throws IOException {
        return Files.isRegularFile(folder.resolve(file))
                ? UID.matcher(new String(Files.readAllBytes(folder.resolve(file)), UTF_8))
                        .results()
                        .findFirst()
                        .map(found -> found.group(1))
                : Optional.empty();
    }

    /** One of ours that has been edited since is kept aside, where Godot does not look. */
    private void retire(String file, String sum, Staging staging) throws IOException {
        Path old = folder.resolve(file);
        if (Files.isRegularFile(old)) {
            staging.remove(name + "/" + file);
            String now = sumOf(Files.readAllBytes(old));
            if (!file.endsWith(IMPORT) && !now.equals(sum)) {
                String copy = name + "/" + EARLIER + now + "-" + file;
                Files.copy(old, staging.file(copy));
                warnings.add(file + " had been changed since the last export. That version is kept as " + copy + ".");
            }
        }
    }

    private Map<String, String> ourFiles() throws BadInputException {
        Map<String, String> sums = new TreeMap<>();
        if (Files.exists(folder.resolve(LIST))) {
            JsonFile list = JsonFile.read(folder.resolve(LIST));
            list.requireKnownFormat();
            if (list.fields().get("made") instanceof Map<?, ?> made) {
                made.forEach((file, sum) -> sums.put(String.valueOf(file), String.valueOf(sum)));
            }
        }
        sums.keySet().removeIf(OUR_NAME.asMatchPredicate().negate());
        return sums;
    }

    private String project() {
        return """
                config_version=5

                [application]

                config/name=%s
                run/main_scene=%s

                [display]

                window/size/viewport_width=%s
                window/size/viewport_height=%s
                window/size/window_width_override=960
                window/size/window_height_override=%s
                window/stretch/mode="viewport"

                [rendering]

                renderer/rendering_method="gl_compatibility"
                """.formatted(
                Literal.of(name).text(),
                Literal.of("res://" + name + "/" + Kit.DEMO).text(),
                (int) kit.window().x(),
                (int) kit.window().y(),
                (int) Math.min(960, 960 * kit.window().y() / kit.window().x()));
    }

    /** Version control may change a file's line ends, which is no edit. */
    private static String sumOf(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1));
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }
}
