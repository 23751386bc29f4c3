package juicebench.scenes.stack.export;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.Materials;
import juicebench.scenes.godot.export.TweenNodes;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.tween.TweenParams;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.model.EffectParams;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackEvents;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;
import juicebench.scenes.stack.run.StackPlayer;
import juicebench.shaders.Resources;
import juicebench.shaders.gl.Box;

/** Writes juice.tscn: a node with the merged material, and a child for each effect. */
public final class StackForGodot {
    private static final Pattern NEEDED_SCRIPT = Pattern.compile("(?:preload\\(|extends )\"(\\w+\\.gd)\"");
    private static final Set<String> OF_TWEENS = Set.of("value_tween.gd", "spring.gd");

    private final GodotExport export = new GodotExport();
    private final Document document;
    private final Assets assets;
    private final PlayableStack stack;
    private final Subject subject;

    private StackForGodot(Document document, Assets assets) {
        this.document = document;
        this.assets = assets;
        stack = PlayableStack.of(document);
        subject = Subjects.of(document, assets);
    }

    public static GodotExport of(Document document, Assets assets) throws UnfitException {
        return new StackForGodot(document, assets).write();
    }

    private GodotExport write() throws UnfitException {
        Box frame = subject.boxOf(subject.frames().at(0));
        Box body = subject.body();
        GodotObject juice = GodotObject.node("Juice", "Node")
                .with("script", script(StackForGodot.class, "juice.gd"))
                .with(
                        "body",
                        Variant.call(
                                "Rect2",
                                DoubleStream.of(
                                                (body.x() - frame.x()) / frame.width(),
                                                (body.y() - frame.y()) / frame.height(),
                                                body.width() / frame.width(),
                                                body.height() / frame.height())
                                        .map(share -> Numbers.snap(share, 1e-7))
                                        .toArray()))
                .with("look", Materials.inFiles(export, "look", look()));
        for (StackedEffect effect : stack.effects()) {
            juice.holding(nodeOf(effect, juice));
        }
        List<String> events = stack.effects().stream()
                .map(StackedEffect::event)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        String call = "$Juice.play("
                + Variant.of(events.isEmpty() ? StackEvents.USUAL_NAME : events.get(0))
                        .spelled()
                        .replace("\n", "\\n");
        export.remark(subject.node()
                        .filter(node -> subject.sprite().nodes().size() > 1)
                        .map(node -> "Add it to your scene with " + Wording.quoted(node.path()) + " as its Sprite")
                        .orElse("Put it beside your Sprite2D or AnimatedSprite2D")
                + (events.isEmpty() ? "." : ", and call " + call + ")."));
        export.offerScript(
                new GodotExport.Snippet("the line that plays it", paths -> call + ", 1.0, Vector2.RIGHT)\n"));
        List<String> silent = document.arrangement().slots().stream()
                .map(Arrangement.Slot::id)
                .filter(id -> !stack.plays(id))
                .toList();
        if (!silent.isEmpty()) {
            export.remark("These effects do not play here, so they are left out: " + Wording.some(silent, 10) + ".");
        }
        return new StackDemo(document, assets, stack, export)
                .write(export.effect("juice", juice), script(StackForGodot.class, "demo.gd"));
    }

    /** With each look switched off, which its script then changes. */
    private Material look() {
        LookValues values = new LookValues();
        stack.effects().forEach(effect -> stack.look().set(values, effect, effect.values(), 0, setupOf(effect)));
        return values.material(stack.look().params(), assets);
    }

    private GodotObject nodeOf(StackedEffect effect, GodotObject parent) throws UnfitException {
        Effect kind = effect.kind();
        Values values = effect.values();
        Setup setup = setupOf(effect);
        GodotObject node = GodotObject.node(TweenNodes.freeName(TweenNodes.nodeName(effect.id()), parent), "Node")
                .with("script", script(kind.getClass(), kind.scriptName()))
                .with("event", new Variant.Text("&", effect.event()))
                .with("real_time", effect.followsRealTime())
                .with("every", effect.event().isEmpty() && !kind.isSteady() ? values.get(Timing.EVERY) : 0.0)
                .with("random_seed", setup.seed());
        Optional.ofNullable(stack.look().merged().stages().get(effect.id()))
                .ifPresent(names -> node.with("stage", names.word()));
        Set<String> elsewhere = Set.of(
                Timing.ON.name(),
                Timing.EVERY.name(),
                Timing.MUTE.name(),
                Timing.SOLO.name(),
                Timing.clockOf(kind).name());
        Stream.concat(
                        effect.params().settings().stream(),
                        kind.hasValuesInItsScript() ? effect.params().own().stream() : Stream.empty())
                .filter(param -> !elsewhere.contains(param.name()))
                .forEach(param ->
                        plain(param, values).ifPresent(value -> node.with(EffectParams.fieldOf(param), value)));
        kind.export(values, setup, node, export);
        for (TweenParams<?> tween : effect.tweens()) {
            String name = tween.from().name();
            node.holding(
                    TweenNodes.of(tween, values, TweenNodes.freeName(TweenNodes.nodeName(name), node), name, export));
        }
        return node;
    }

    /** A picture or a name is the effect's own business. */
    private static Optional<Object> plain(Param<?> param, Values values) {
        return param instanceof PictureParam || param instanceof NameParam
                ? Optional.empty()
                : Optional.of(
                        param instanceof ColourParam colour ? Variant.colour(values.get(colour)) : values.get(param));
    }

    private Setup setupOf(StackedEffect effect) {
        return new Setup(
                StackPlayer.seedOf(document.seed(), effect.id()),
                subject,
                assets.within(effect.slot().part()));
    }

    /** With all the scripts that it needs, and no others. */
    private Variant.Link script(Class<?> home, String name) {
        NEEDED_SCRIPT
                .matcher(Resources.text(home, name))
                .results()
                .map(found -> found.group(1))
                .filter(needed -> !export.texts().containsKey(needed))
                .forEach(needed -> script(OF_TWEENS.contains(needed) ? TweenNodes.class : StackForGodot.class, needed));
        return export.scriptAsItIs(home, name);
    }
}
