package juicebench.app.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.app.export.clip.Progress;
import juicebench.app.store.Checksums;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.Literal;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.PictureFiles;

/** A kit as the bytes of its files. Godot's editor adds to those files, and this keeps what it has added. */
final class GodotFiles {
    static final String IMPORT = ".import";
    private static final Pattern UID = Pattern.compile("\\A\\[gd_scene [^\\n]*?( uid=\"uid://\\w+\")");
    private static final Pattern MIPMAPS = Pattern.compile("(?m)^mipmaps/generate=\\w+");

    private GodotFiles() {}

    static Map<String, byte[]> of(GodotExport kit, Progress progress) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        kit.texts().forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        try (GlContext unused = GlContext.open();
                Canvas canvas = new Canvas()) {
            kit.images().forEach((name, image) -> {
                progress.reached((double) files.size()
                        / (kit.texts().size() + 2 * kit.images().size()));
                // First, or an editor that is open could import the picture with other settings.
                files.put(name + IMPORT, importSettings(image.mipmaps()).getBytes(UTF_8));
                files.put(name, PictureFiles.encodePng(image.draw().apply(canvas)));
            });
        }
        return files;
    }

    /** The editor gives a scene an id, by which the user's own scenes then find it. */
    static byte[] withIdOf(byte[] old, byte[] fresh) {
        Matcher uid = UID.matcher(new String(old, ISO_8859_1));
        return uid.find()
                ? new String(fresh, ISO_8859_1)
                        .replaceFirst("\\A\\[gd_scene format=3", "$0" + uid.group(1))
                        .getBytes(ISO_8859_1)
                : fresh;
    }

    static byte[] withoutId(byte[] file) {
        String text = new String(file, ISO_8859_1);
        Matcher uid = UID.matcher(text);
        return uid.find() ? (text.substring(0, uid.start(1)) + text.substring(uid.end(1))).getBytes(ISO_8859_1) : file;
    }

    /** Import settings are the user's. Only the mipmaps follow the effect, and only when it has changed its need of them. */
    static byte[] importSettings(byte[] old, byte[] fresh, String lastSum) {
        boolean wanted = Arrays.equals(fresh, importSettings(true).getBytes(UTF_8));
        return Checksums.of(importSettings(!wanted)).equals(lastSum)
                ? MIPMAPS.matcher(new String(old, ISO_8859_1))
                        .replaceFirst("mipmaps/generate=" + wanted)
                        .getBytes(ISO_8859_1)
                : old;
    }

    /** Godot fills in the rest. Its own defaults would change the colour of clear pixels, which a shader may read. */
    private static String importSettings(boolean mipmaps) {
        return "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n"
                + "\n[params]\n\ncompress/mode=0\nmipmaps/generate=" + mipmaps
                + "\nprocess/fix_alpha_border=false\ndetect_3d/compress_to=0\n";
    }

    /** A project.godot that runs the demo in the folder {@code name}. */
    static String project(GodotExport kit, String name) {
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
                Literal.of("res://" + name + "/" + GodotExport.DEMO).text(),
                (int) kit.window().x(),
                (int) kit.window().y(),
                (int) Math.min(960, 960 * kit.window().y() / kit.window().x()));
    }
}
