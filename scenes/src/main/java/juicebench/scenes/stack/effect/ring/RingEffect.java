package juicebench.scenes.stack.effect.ring;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import juicebench.effects.tween.Ease;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Placing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Timing;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.picture.Bitmap;

/** A ring. It stays where it started. */
public record RingEffect() implements Effect {
    private static final ShaderParams SHADER = ShaderParams.of(Look.beside(RingEffect.class, "ring"));
    private static final Bitmap WHITE = Bitmap.solid(0xffffffff);
    private static final ColourParam COLOR =
            Param.in("", "color").label("Colour").help("The ring.").colour(0xfffff3cc);
    private static final ScalarParam RADIUS = Timing.pixels("radius", "Its radius at first.", 18, 100);
    private static final ScalarParam GROWTH = Param.in("", "growth")
            .unit("x")
            .help("How many times as large it ends. Below 1 it closes in.")
            .scalar(2.4)
            .slider(0, 6)
            .limits(0, 20);
    private static final ScalarParam THICKNESS =
            Timing.pixels("thickness", "How thick it starts. It thins to nothing.", 5, 30);
    private static final ScalarParam DURATION = Timing.seconds("duration", "How long it lasts.", 0.36, 1.5);
    private static final ChoiceParam PLACE = Param.in("", "place")
            .help("Round the body, or lying on the ground at the feet.")
            .choice("body", "ground");
    private static final double HEIGHT_ON_GROUND = 0.28;

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "ring",
                "Ring",
                ActsOn.SURROUNDINGS,
                "A ring bursts out fast, slows, and thins to nothing. It marks the spot of a hit or a pickup, and lying flat it is the thump of a landing.",
                Ease.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(COLOR, RADIUS, GROWTH, THICKNESS, DURATION, PLACE);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(DURATION);
    }

    @Override
    public void export(Values values, Setup setup, GodotObject node, GodotExport out) {
        node.with(
                "shader",
                out.file("Shader", SHADER.shader().name(), SHADER.shader().source()));
    }

    @Override
    public EffectRun start(Setup setup) {
        return new EffectRun() {
            private Optional<Transform> spot = Optional.empty();

            @Override
            public void start(Firing firing) {
                spot = Optional.empty();
            }

            @Override
            public double step(Firing firing, double delta, Pose pose) {
                return 1 - time(firing);
            }

            @Override
            public OptionalDouble follow(Firing firing, double delta, Placing placing) {
                Vec own = isOnGround(firing)
                        ? placing.subject().feet()
                        : placing.subject().middle();
                // On a whole pixel of the art.
                spot = spot.or(() -> Optional.of(placing.rest()
                        .after(Transform.moving(Math.floor(own.x() + 0.25), Math.floor(own.y() + 0.25)))));
                return OptionalDouble.empty();
            }

            @Override
            public void draw(Canvas canvas, Firing firing, Placing placing, boolean inFront) {
                double time = time(firing);
                double grown = 1 + (firing.get(GROWTH) - 1) * Ease.CUBIC.at(Ease.Side.OUT, time);
                Material material = new LookValues()
                        .withColour("color", firing.get(COLOR))
                        .with(
                                "shape",
                                firing.get(RADIUS) * firing.strength() * grown,
                                firing.get(THICKNESS) * (1 - time),
                                isOnGround(firing) ? HEIGHT_ON_GROUND : 1)
                        .material(SHADER, setup.assets());
                spot.filter(unused -> inFront != isOnGround(firing))
                        .ifPresent(place -> canvas.within(
                                place, canvas.item(WHITE).centred().material(material, 0)::draw));
            }
        };
    }

    private static boolean isOnGround(Firing firing) {
        return PLACE.is("ground").test(firing.values());
    }

    private static double time(Firing firing) {
        return firing.age() < firing.get(DURATION) ? firing.age() / firing.get(DURATION) : 1;
    }
}
