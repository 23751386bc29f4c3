package juicebench.scenes.godot.texture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Selection;

/** Godot's SpriteFrames: its animations, in the file's order. */
public record SpriteFrames(List<Sequence> animations) {
    public static final String TYPE = "SpriteFrames";
    public static final SpriteFrames NONE = new SpriteFrames(List.of());

    /** {@code length} is in frames of the animation's speed. */
    public record Picture(Art art, double length) {}

    public record Sequence(String name, double fps, boolean loops, List<Picture> frames) {}

    public static SpriteFrames read(GodotObject resource, TextureReader textures)
            throws BadInputException, BadValueException {
        if (!resource.type().equals(TYPE)) {
            throw new BadInputException("it holds a " + resource.type() + "; expected a " + TYPE);
        }
        List<Sequence> animations = new ArrayList<>();
        int count = 0;
        for (Variant animation : Variant.elementsOf(resource.get("animations"))) {
            Map<String, Variant> fields = Variant.fieldsOf(animation);
            List<Picture> frames = new ArrayList<>();
            for (Variant frame : Variant.elementsOf(fields.getOrDefault("frames", Variant.Word.NULL))) {
                if (++count > Selection.MOST_FRAMES) {
                    throw new BadInputException(
                            "its " + TYPE + " has more than " + Selection.MOST_FRAMES + " frames, which is the limit");
                }
                // Godot 3 lists the textures alone.
                Map<String, Variant> own =
                        frame instanceof Variant.Dictionary ? Variant.fieldsOf(frame) : Map.of("texture", frame);
                frames.add(new Picture(
                        textures.read(own.getOrDefault("texture", Variant.Word.NULL)),
                        Math.max(0.01, Variant.numberOf(own.get("duration"), 1))));
            }
            Variant loop = fields.getOrDefault("loop", Variant.Word.TRUE);
            animations.add(new Sequence(
                    Variant.textOf(fields.getOrDefault("name", Variant.of("default"))),
                    Variant.numberOf(fields.get("speed"), 5),
                    !loop.equals(Variant.Word.FALSE) && Variant.numberOf(loop, 1) != 0,
                    List.copyOf(frames)));
        }
        return new SpriteFrames(List.copyOf(animations));
    }

    public Optional<Sequence> named(String name) {
        return animations.stream()
                .filter(animation -> animation.name().equals(name))
                .findFirst();
    }

    public List<String> names() {
        return animations.stream().map(Sequence::name).distinct().toList();
    }
}
