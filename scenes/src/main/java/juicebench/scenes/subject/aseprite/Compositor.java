package juicebench.scenes.subject.aseprite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import juicebench.shaders.picture.Bitmap;

/**
 * Paints a frame's cels over one another.
 *
 * @param depth the bytes of a pixel: 4 for RGBA, 2 for grey, 1 for an index into the palette
 * @param clearIndex the index that is transparent, except in the background
 * @param groupsBlend whether a group is painted by itself first, and then with its own mode and opacity
 */
record Compositor(int width, int height, int depth, int clearIndex, boolean groupsBlend, List<FileLayer> layers) {
    static final int NO_GROUP = -1;

    /**
     * A layer or a group, as the file lists them.
     *
     * @param group the place of the one that holds it
     * @param pick its place among those that the user can pick, or -1 for a group or a reference
     */
    record FileLayer(
            String path,
            int group,
            boolean visible,
            boolean background,
            BlendMode mode,
            int opacity,
            int tileset,
            int pick) {}

    /** A cel, or a group that blends, at its turn. */
    private record Stroke(int layer, int order, Optional<Cel> cel) {}

    Bitmap paint(List<Cel> cels, int[] palette, Set<Integer> shown) {
        Map<Integer, List<Stroke>> byGroup = new HashMap<>();
        Set<Integer> groups = new HashSet<>();
        for (Cel cel : cels) {
            if (shown.contains(layers.get(cel.layer()).pick())) {
                int group = groupsBlend ? layers.get(cel.layer()).group() : NO_GROUP;
                byGroup.computeIfAbsent(group, unused -> new ArrayList<>())
                        .add(new Stroke(cel.layer(), cel.order(), Optional.of(cel)));
                for (;
                        group != NO_GROUP && groups.add(group);
                        group = layers.get(group).group()) {
                    byGroup.computeIfAbsent(layers.get(group).group(), unused -> new ArrayList<>())
                            .add(new Stroke(group, 0, Optional.empty()));
                }
            }
        }
        return new Bitmap(width, height, paintGroup(NO_GROUP, byGroup, palette));
    }

    private int[] paintGroup(int group, Map<Integer, List<Stroke>> byGroup, int[] palette) {
        int[] pixels = new int[width * height];
        List<Stroke> strokes = byGroup.getOrDefault(group, List.of()).stream()
                .sorted(Comparator.comparingInt((Stroke stroke) -> stroke.layer() + stroke.order())
                        .thenComparingInt(Stroke::order))
                .toList();
        for (Stroke stroke : strokes) {
            FileLayer layer = layers.get(stroke.layer());
            if (stroke.cel().isPresent()) {
                paintCel(stroke.cel().get(), layer, palette, pixels);
            } else {
                int[] inner = paintGroup(stroke.layer(), byGroup, palette);
                Arrays.setAll(pixels, i -> layer.mode().apply(pixels[i], inner[i], layer.opacity()));
            }
        }
        return pixels;
    }

    private void paintCel(Cel cel, FileLayer layer, int[] palette, int[] pixels) {
        int opacity = BlendMode.times(cel.opacity(), layer.opacity());
        int right = Math.min(width, cel.x() + cel.content().width());
        int bottom = Math.min(height, cel.y() + cel.content().height());
        for (int y = Math.max(0, cel.y()); y < bottom; y++) {
            for (int x = Math.max(0, cel.x()); x < right; x++) {
                long stored = cel.content().stored(x - cel.x(), y - cel.y());
                int colour = stored < 0 ? 0 : colour((int) stored, layer, palette);
                if (colour >>> 24 != 0) {
                    pixels[y * width + x] = layer.mode().apply(pixels[y * width + x], colour, opacity);
                }
            }
        }
    }

    private int colour(int stored, FileLayer layer, int[] palette) {
        return switch (depth) {
            case 4 -> Integer.rotateRight(Integer.reverseBytes(stored), 8);
            case 2 -> ((stored >> 8) << 24) | (0x010101 * (stored & 0xff));
            default -> stored == clearIndex && !layer.background() ? 0 : palette[stored];
        };
    }
}
