package juicebench.scenes.stack.effect.lag;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import juicebench.effects.creature.Horn;
import juicebench.effects.creature.HornSettings;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.stack.art.StackArt;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Placing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** The horn's rule, on one of the subject's layers or on a picture. */
public record LagEffect() implements Effect {
    // In short steps, the angle is the same at any frame rate.
    private static final double STEPS_PER_SECOND = 240;
    private static final double STILL = 0.05;

    private static final NameParam LAYER = Param.in("", "layer")
            .help(
                    "A layer of the subject's Aseprite file, which then lags in its first frame. With none, the picture does.")
            .naming(NameParam.Kind.LAYER);
    private static final PictureParam PICTURE = Param.in("", "picture")
            .when(values -> values.get(LAYER).isEmpty())
            .help("What stands on top of the body.")
            .picture(StackArt.PLUME);
    private static final VectorParam OFFSET = Param.in("", "offset")
            .unit("px")
            .help("Moves it from the top of the body, or from where the layer has it.")
            .vector(0, 0)
            .slider(-60, 60)
            .limits(-4000, 4000);
    private static final VectorParam HINGE = Param.in("", "hinge")
            .help("The point that it turns about, as shares of its width and height.")
            .vector(0.5, 1);
    private static final ScalarParam MAX_ANGLE = Param.in("", "max_angle")
            .unit("°")
            .help("The furthest that it strays.")
            .scalar(50)
            .slider(0, 180);
    private static final ScalarParam RESISTANCE = Param.in("", "resistance")
            .help("The share of the way back that it goes in each 1/60 s.")
            .scalar(0.12)
            .slider(0.02, 0.6)
            .limits(0.02, 1);
    private static final ScalarParam DRAG = Param.in("", "drag")
            .unit("°/px")
            .help("How far it leans back for each pixel that the subject moves sideways.")
            .scalar(4)
            .slider(-15, 15)
            .limits(-180, 180);
    private static final ToggleParam IN_FRONT = Param.in("", "in_front")
            .help("Draws it over the subject, and not behind.")
            .toggle(false);

    /** Cut to its pixels, and where its corner is from the subject's origin before the offset. */
    private record Piece(Bitmap picture, Vec corner) {}

    private record Cutting(Subject subject, String layer, Bitmap picture, Vec hinge) implements Assets.Recipe<Piece> {
        @Override
        public Piece make() {
            Bitmap whole = layer.isEmpty()
                    ? picture
                    : layerOf(subject, layer).map(frames -> frames.at(0)).orElse(Bitmap.EMPTY);
            Box used = Trim.bounds(whole, 0, 1);
            Box frame = subject.boxOf(whole);
            return new Piece(
                    whole.cropped((int) used.x(), (int) used.y(), (int) used.width(), (int) used.height()),
                    layer.isEmpty()
                            ? new Vec(
                                            subject.middle().x() - hinge.x() * used.width(),
                                            subject.body().y() - hinge.y() * used.height())
                                    .rounded()
                            : new Vec(frame.x() + used.x(), frame.y() + used.y()));
        }
    }

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "lag",
                "Lag",
                ActsOn.SURROUNDINGS,
                "A plume, an ear or a layer of your file stays as it was when the body turns or darts, and then eases back. It is no spring, so it never overshoots.",
                Horn.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(LAYER, PICTURE, OFFSET, HINGE, MAX_ANGLE, RESISTANCE, DRAG, IN_FRONT);
    }

    @Override
    public Values suitedTo(Subject subject) {
        return Values.NONE.with(OFFSET, new Vec(0, subject.body().height() / 10).rounded());
    }

    @Override
    public Optional<Values> carriedTo(Subject subject, Values values) {
        return Optional.empty();
    }

    @Override
    public Subject leaving(Subject subject, Values values) {
        return layerOf(subject, values.get(LAYER))
                .map(taken -> subject.with(subject.selection()
                        .withLayers(Optional.of(subject.frames().layers().stream()
                                .filter(place -> !taken.layers().contains(place))
                                .sorted()
                                .map(place ->
                                        subject.sprite().layers().get(place).path())
                                .toList()))))
                .orElse(subject);
    }

    @Override
    public Optional<String> lack(Values values, Subject subject) {
        return Optional.of(values.get(LAYER))
                .filter(name -> !name.isEmpty() && layerOf(subject, name).isEmpty())
                .map(name -> "the subject has no layer " + Wording.quoted(name));
    }

    @Override
    public void export(Values values, Setup setup, GodotObject node, GodotExport out) {
        Piece piece = piece(values, setup);
        node.with("picture", out.picture("lag", piece.picture()))
                .with("corner", piece.corner().minus(setup.subject().middle()));
        if (!values.get(LAYER).isEmpty()) {
            out.remark("The stack draws the layer " + Wording.quoted(values.get(LAYER))
                    + " itself, so hide that layer in the game's sprite.");
        }
    }

    @Override
    public EffectRun start(Setup setup) {
        return new EffectRun() {
            private Horn horn = new Horn();
            private Optional<Placing> last = Optional.empty();

            @Override
            public double step(Firing firing, double delta, Pose pose) {
                return 0;
            }

            /** Its probe is its angle. */
            @Override
            public OptionalDouble follow(Firing firing, double delta, Placing placing) {
                Placing before = last.orElse(placing);
                Vec hinge = hinge(firing.values(), piece(firing.values(), setup));
                // Turning round is no movement.
                double turn = before.facing() != placing.facing()
                        ? 0
                        : placing.facing()
                                * (Math.IEEEremainder(lean(placing) - lean(before), 360)
                                        + firing.get(DRAG)
                                                * (placing.at(hinge).x()
                                                        - before.at(hinge).x()));
                HornSettings settings = new HornSettings(firing.get(MAX_ANGLE), firing.get(RESISTANCE));
                int steps = (int) Math.max(1, Math.ceil(delta * STEPS_PER_SECOND - 0.01));
                for (int step = 0; step < steps; step++) {
                    horn.step(settings, turn / steps, 0, delta / steps);
                }
                horn = Math.abs(horn.angle()) < STILL ? new Horn() : horn;
                last = Optional.of(placing);
                return OptionalDouble.of(horn.angle());
            }

            @Override
            public void end() {
                horn = new Horn();
                last = Optional.empty();
            }

            @Override
            public void draw(Canvas canvas, Firing firing, Placing placing, boolean inFront) {
                Piece piece = piece(firing.values(), setup);
                Vec hinge = hinge(firing.values(), piece);
                Vec pivot = hinge.minus(piece.corner()).minus(firing.get(OFFSET));
                if (inFront == firing.get(IN_FRONT)) {
                    canvas.within(
                            placing.posed(),
                            () -> canvas.item(piece.picture())
                                    .sampling(placing.subject().sampling())
                                    .pivot(pivot.x(), pivot.y())
                                    .at(hinge.x(), hinge.y())
                                    .turn(horn.angle())
                                    .draw());
                }
            }
        };
    }

    private static Optional<Flipbook> layerOf(Subject subject, String name) {
        try {
            return name.isEmpty()
                    ? Optional.empty()
                    : Optional.of(subject.sprite().select(subject.selection().withLayers(Optional.of(List.of(name)))));
        } catch (BadValueException noSuchLayer) {
            return Optional.empty();
        }
    }

    private static Piece piece(Values values, Setup setup) {
        return setup.assets()
                .getNow(
                        "piece",
                        new Cutting(
                                setup.subject(),
                                values.get(LAYER),
                                setup.assets().picture(PICTURE, values),
                                values.get(HINGE)));
    }

    /** From the subject's origin. */
    private static Vec hinge(Values values, Piece piece) {
        Vec share = values.get(HINGE);
        return piece.corner()
                .plus(values.get(OFFSET))
                .plus(new Vec(
                        share.x() * piece.picture().width(),
                        share.y() * piece.picture().height()));
    }

    /** By the subject's y axis, which facing the other way leaves alone. */
    private static double lean(Placing placing) {
        return new Vec(placing.posed().xy(), placing.posed().yy()).degrees();
    }
}
