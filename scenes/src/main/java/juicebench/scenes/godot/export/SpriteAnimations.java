package juicebench.scenes.godot.export;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.SpriteFrames;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.subject.sheet.Sprite;

/** A sprite's animations as Godot's SpriteFrames. */
public final class SpriteAnimations {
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
}
