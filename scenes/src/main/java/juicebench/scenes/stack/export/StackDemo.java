package juicebench.scenes.stack.export;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.SpriteAnimations;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.art.StackArt;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.animation.AnimationEffect;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;
import juicebench.scenes.stack.run.Backdrops;
import juicebench.scenes.stack.run.SubjectMover;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.shaders.gl.Box;

/** Writes demo.tscn: the stage, the subject as an AnimatedSprite2D with the stack beside it, and the events. */
record StackDemo(Document document, Assets assets, PlayableStack stack, GodotExport export) {

    GodotExport write(Variant.Link juice, Variant.Link script) {
        Subject whole = Subjects.of(document, assets);
        Vec size = Subjects.stageSize(document, whole);
        GodotObject demo = GodotObject.node("Demo", "Node2D")
                .with("script", script)
                .with("events", Variant.typedArray("Dictionary", events()))
                .with("room", SubjectMover.roomOn(size, whole))
                .holding(GodotObject.node("Background", "CanvasLayer")
                        .with("layer", -1)
                        .holding(GodotObject.node("Colour", "ColorRect")
                                .with("anchor_right", 1.0)
                                .with("anchor_bottom", 1.0)
                                .with("mouse_filter", 2)
                                .with("color", Variant.colour(document.get(StackParams.BACKGROUND)))));
        Backdrops.of(document, assets, whole, size).map(this::backdrop).ifPresent(demo::holding);
        if (Backdrops.hasFoe(document)) {
            demo.holding(scenery("Foe", StackArt.FOE, Backdrops.FOE_CORNER).with("hframes", Backdrops.FOE_FRAMES))
                    .holding(scenery("Shadow", StackArt.SHADOW, Backdrops.SHADOW_CORNER));
        }
        demo.holding(GodotObject.node("Hero", "Node2D")
                        .holding(sprite(stack.drawn(whole)))
                        .holding(GodotObject.instance("Juice", juice)))
                // The subject's origin is on a whole pixel, also where a side is odd.
                .holding(GodotObject.node("Camera", "Camera2D")
                        .with("position", new Vec(size.x() % 2, size.y() % 2).times(0.5)));
        return export.demo(demo, size);
    }

    private List<?> events() {
        Set<String> heard = stack.effects().stream().map(StackedEffect::event).collect(toSet());
        return document.arrangement().events().stream()
                .sorted(Comparator.comparingInt(Arrangement.Event::tick))
                .map(event -> new TreeMap<>(Map.of(
                        "time", Numbers.snap(event.tick() * Simulation.TICK, 1e-6),
                        "name", event.name(),
                        "heard", heard.contains(event.name()),
                        "strength", event.strength(),
                        "direction", event.direction(),
                        "move", event.move(),
                        "hop", event.hop(),
                        "over", event.over(),
                        "blow", Backdrops.isBlow(event))))
                .toList();
    }

    private GodotObject backdrop(Backdrops.Backdrop backdrop) {
        Box region = backdrop.region();
        return GodotObject.sprite(
                        "Backdrop",
                        export.picture("backdrop", backdrop.picture()),
                        backdrop.corner(),
                        new Vec(backdrop.stretch(), 1))
                .with("texture_repeat", 3)
                .with("region_enabled", true)
                .with("region_rect", Variant.call("Rect2", region.x(), region.y(), region.width(), region.height()));
    }

    private GodotObject scenery(String name, Art art, Vec corner) {
        return GodotObject.sprite(name, export.picture(name, Assets.builtIn(art)), Vec.ZERO, new Vec(1, 1))
                .with("offset", corner);
    }

    /** With the animation that it rests in, and those that effects play. */
    private GodotObject sprite(Subject subject) {
        String resting = subject.selection().animation().isEmpty()
                ? "default"
                : subject.frames().animation().name();

        Map<String, Flipbook> books = new LinkedHashMap<>(Map.of(resting, subject.frames()));
        stack.effects().stream()
                .filter(effect -> effect.kind() instanceof AnimationEffect)
                .flatMap(effect -> AnimationEffect.chosen(effect.values(), subject).stream())
                .forEach(frames -> books.putIfAbsent(frames.animation().name(), frames));
        List<?> animations = books.entrySet().stream()
                .map(book -> SpriteAnimations.of(
                        book.getKey(),
                        book.getKey().equals(resting)
                                ? book.getValue().stepsFromStart()
                                : book.getValue().animation().steps(),
                        book.getValue().animation().length() == 0,
                        SpriteAnimations.textures(
                                export,
                                book.getValue(),
                                book.getKey().equals(resting)
                                        ? "sprite"
                                        : "sprite_" + export.images().size())))
                .toList();
        return GodotObject.node("Sprite", "AnimatedSprite2D")
                .with("texture_filter", subject.smooth() ? 2 : 1)
                .with("sprite_frames", SpriteAnimations.resource(animations))
                .with("animation", new Variant.Text("&", resting))
                .with("autoplay", resting)
                .with("offset", subject.centring());
    }
}
