package juicebench.app.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import juicebench.app.export.clip.Progress;
import juicebench.app.store.Checksums;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/** An export as the bytes of its files. Godot's editor adds to those files, and this keeps what it has added. */
final class GodotFiles {
    static final String IMPORT = ".import";

    private static final String HEAD = "gd_scene";
    private static final String UID = "uid";

    private static final String PARAMS = "params";
    private static final String MIPMAPS = "mipmaps/generate";

    private GodotFiles() {}

    static Map<String, byte[]> of(GodotExport export, ProjectReferences references, Progress progress) {
        Map<String, byte[]> pictures = new LinkedHashMap<>();
        references.referToShaders(export);
        try (GlContext unused = GlContext.open();
                Canvas canvas = new Canvas()) {
            new LinkedHashMap<>(export.images()).forEach((name, image) -> {
                progress.reached((double) pictures.size() / (2 * export.images().size()));
                Bitmap picture = image.draw().apply(canvas);
                if (!references.referToPicture(export, name, picture, image.mipmaps())) {
                    // First, or an editor that is open could import the picture with other settings.
                    pictures.put(name + IMPORT, importSettings(image.mipmaps()).getBytes(UTF_8));
                    pictures.put(name, PictureFiles.encodePng(picture));
                }
            });
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        export.texts().forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        files.putAll(pictures);
        files.putAll(export.sounds());
        return files;
    }

    /** The editor gives a scene an id, by which the user's own scenes then find it. */
    static byte[] withIdOf(byte[] old, byte[] fresh) {
        return GodotFile.ofBytes(old)
                .section(HEAD)
                .flatMap(head -> head.attribute(UID))
                .map(id -> GodotFile.edit(fresh, scene -> scene.with(HEAD, head -> head.withAttribute(UID, id))))
                .orElse(fresh);
    }

    static byte[] withoutId(byte[] file) {
        return GodotFile.edit(file, scene -> scene.with(HEAD, head -> head.withoutAttribute(UID)));
    }

    /** Import settings are the user's. Only the mipmaps follow the effect, and only when it has changed its need of them. */
    static byte[] importSettings(byte[] old, byte[] fresh, String lastSum) {
        boolean wanted = Arrays.equals(fresh, importSettings(true).getBytes(UTF_8));
        return Checksums.of(importSettings(!wanted)).equals(lastSum)
                ? GodotFile.edit(
                        old,
                        settings -> settings.property(PARAMS, MIPMAPS).isPresent()
                                ? settings.withSetting(PARAMS, MIPMAPS, wanted)
                                : settings)
                : old;
    }

    /** Godot fills in the rest. Its own defaults would change the colour of clear pixels, which a shader may read. */
    private static String importSettings(boolean mipmaps) {
        return GodotFile.EMPTY
                .withSetting("remap", "importer", "texture")
                .withSetting("remap", "type", "CompressedTexture2D")
                .withSetting(PARAMS, "compress/mode", 0)
                .withSetting(PARAMS, MIPMAPS, mipmaps)
                .withSetting(PARAMS, "process/fix_alpha_border", false)
                .withSetting(PARAMS, "detect_3d/compress_to", 0)
                .text();
    }

    /** A project.godot that runs the demo in the folder {@code name}. */
    static String project(GodotExport export, String name) {
        Vec window = export.window();
        return GodotFile.EMPTY
                .withSetting("", "config_version", 5)
                .withSetting("application", "config/name", name)
                .withSetting("application", "run/main_scene", "res://" + name + "/" + GodotExport.DEMO)
                .withSetting("display", "window/size/viewport_width", (int) window.x())
                .withSetting("display", "window/size/viewport_height", (int) window.y())
                .withSetting("display", "window/size/window_width_override", 960)
                .withSetting("display", "window/size/window_height_override", (int)
                        Math.min(960, 960 * window.y() / window.x()))
                .withSetting("display", "window/stretch/mode", "viewport")
                .withSetting("rendering", "renderer/rendering_method", "gl_compatibility")
                .text();
    }
}
