package juicebench.scenes.godot.export;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.SpriteFrames;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.picture.Bitmap;

/** A sprite's animations as Godot's SpriteFrames. */
public final class SpriteAnimations {
    private static final double LARGEST_SHEET_SIDE = 8192;

    private SpriteAnimations() {}

    /** {@code texture} gives a frame by its place in the file. */
    public static Object of(
            String name, List<Sprite.Step> steps, boolean loops, IntFunction<? extends Variant> texture) {
        double first = steps.get(0).seconds();
        return new TreeMap<>(Map.of(
                "frames",
                steps.stream()
                        .map(step -> new TreeMap<>(Map.of(
                                "duration",
                                Numbers.snap(step.seconds() / first, 1e-6),
                                "texture",
                                texture.apply(step.frame()))))
                        .toList(),
                "loop",
                loops,
                "name",
                new Variant.Text("&", name),
                "speed",
                Numbers.snap(1 / first, 1e-6)));
    }

    public static GodotObject resource(List<?> animations) {
        return GodotObject.resource(SpriteFrames.TYPE).with("animations", animations);
    }

    /** An animation's frames on sheets of their own. */
    public static IntFunction<Variant> textures(GodotExport export, Flipbook book, String name) {
        List<Integer> frames = book.animation().steps().stream()
                .map(Sprite.Step::frame)
                .distinct()
                .toList();
        Vec size = book.size();
        int columns = (int) Math.max(1, Math.min(frames.size(), LARGEST_SHEET_SIDE / size.x()));
        int perSheet = columns * (int) Math.max(1, LARGEST_SHEET_SIDE / size.y());
        Map<Integer, Variant> textures = new HashMap<>();
        for (int first = 0; first < frames.size(); first += perSheet) {
            List<Integer> some = frames.subList(first, Math.min(frames.size(), first + perSheet));
            Variant.Link sheet = export.picture(
                    name,
                    new GodotExport.Image(
                            canvas -> Bitmap.tiled(
                                    some.stream().map(book::picture).toList(), columns),
                            false));
            for (int place = 0; place < some.size(); place++) {
                int row = place / columns;
                textures.put(
                        some.get(place),
                        GodotObject.resource("AtlasTexture")
                                .with("atlas", sheet)
                                .with(
                                        "region",
                                        Variant.call(
                                                "Rect2",
                                                place % columns * size.x(),
                                                row * size.y(),
                                                size.x(),
                                                size.y()))
                                .with("filter_clip", true));
            }
        }
        return frame -> requireNonNull(textures.get(frame));
    }
}
