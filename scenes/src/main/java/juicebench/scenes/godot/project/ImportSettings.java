package juicebench.scenes.godot.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.Variant;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.ColourBleed;
import juicebench.shaders.picture.PictureFiles;

/** How Godot imports a picture, by the .import beside it. In a project, one that has none yet gets the defaults. */
public record ImportSettings(GodotFile settings, boolean applies) {
    public static Path fileFor(Path picture) {
        return picture.resolveSibling(picture.getFileName() + ".import");
    }

    public static ImportSettings of(Path picture) {
        Path file = fileFor(picture);
        return new ImportSettings(
                GodotProject.settingsIn(file),
                Files.exists(file) || GodotProject.around(picture).exists());
    }

    /** Godot 4 heeds only the mipmaps. */
    public Sampling sampling() {
        return new Sampling(
                flag("flags/filter", true),
                flag("flags/mipmaps", false) || flag("mipmaps/generate", false),
                flag("flags/repeat", false) ? Sampling.Edge.REPEAT : Sampling.Edge.CLAMP);
    }

    /** The picture as the game has it. */
    public Bitmap read(Path picture) throws IOException {
        Bitmap read = PictureFiles.read(picture, number("svg/scale", 1));
        if (!applies) {
            return read;
        }
        double shrink = number("process/size_limit", 0) / Math.max(read.width(), read.height());
        if (shrink > 0 && shrink < 1) {
            read = read.resized((int) Math.max(1, read.width() * shrink), (int) Math.max(1, read.height() * shrink));
        }
        int[] sources = IntStream.range(0, 4)
                .map(i -> (int) number(
                        "process/channel_remap/"
                                + List.of("red", "green", "blue", "alpha").get(i),
                        i))
                .toArray();
        read = Arrays.equals(sources, new int[] {0, 1, 2, 3})
                ? read
                : read.recoloured(colour -> remapped(colour, sources));
        read = flag("process/fix_alpha_border", true) ? ColourBleed.asImported(read) : read;
        read = flag("process/premult_alpha", false) ? read.recoloured(Bitmap::premultiplied) : read;
        return flag("process/normal_map_invert_y", false) ? read.recoloured(colour -> colour ^ 0xff00) : read;
    }

    /** A source from 0 to 3 is a channel, and from 4 to 7 its inverse. Then come unused, zero and one. */
    private static int remapped(int colour, int[] sources) {
        int rgba = Integer.rotateLeft(colour, 8);
        int result = 0;
        for (int channel = 0; channel < 4; channel++) {
            int source = sources[channel];
            int level = (rgba >> (24 - 8 * (source & 3))) & 0xff;
            result = (result << 8)
                    | (source < 4
                            ? level
                            : source < 8 ? 255 - level : source == 10 || (source == 8 && channel == 3) ? 255 : 0);
        }
        return Integer.rotateRight(result, 8);
    }

    private boolean flag(String key, boolean otherwise) {
        return settings.property("params", key)
                .map(flag -> Set.of("true", "1").contains(flag.spelled()))
                .orElse(otherwise);
    }

    private double number(String key, double otherwise) {
        return settings.property("params", key)
                .map(setting -> Variant.numberOf(setting.value(), otherwise))
                .orElse(otherwise);
    }
}
