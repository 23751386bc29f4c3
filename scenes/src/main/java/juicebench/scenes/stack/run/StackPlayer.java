package juicebench.scenes.stack.run;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.tween.TweenParams;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.GameClock;
import juicebench.scenes.stack.effect.Placing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;
import juicebench.scenes.subject.sheet.Flipbook;

/** Plays a stack's effects, in steps of any length. It does what juice.gd does in a game. */
public final class StackPlayer {
    public static final Vec RIGHT = new Vec(1, 0);

    // Godot's TIME follows the game's clock, and starts again after an hour.
    private static final double SECONDS_OF_TIME = 3600;

    private final long seed;
    private final Assets assets;
    private final GameClock clock = new GameClock();
    private final SubjectMover mover = new SubjectMover();
    private List<EffectPlayer> players = List.of();
    private Subject subject = Subjects.HERO;
    private Vec room = Vec.ZERO;
    private Pose pose = new Pose();
    private double timeScale = 1;
    private double gameTime;
    private OptionalDouble lastStep = OptionalDouble.empty();

    public StackPlayer(long seed, Assets assets) {
        this.seed = seed;
        this.assets = assets;
    }

    /** One effect's seed. It goes by its id, so that moving or muting another leaves its chance alone. */
    public static int seedOf(long seed, String id) {
        return (int) (WhiteNoise.branch(seed, id.hashCode()) >>> 44);
    }

    /** Effects that are playing go on with their new values. */
    public void use(PlayableStack stack, Subject whole, Vec stageSize) {
        List<EffectPlayer> before = players;
        subject = stack.drawn(whole);
        room = SubjectMover.roomOn(stageSize, whole);
        players = stack.effects().stream()
                .map(effect -> {
                    Setup setup = new Setup(
                            seedOf(seed, effect.id()),
                            whole,
                            assets.within(effect.slot().part()));
                    EffectPlayer player = before.stream()
                            .filter(each -> each.suits(effect, setup))
                            .findFirst()
                            .orElseGet(() -> new EffectPlayer(effect, setup, clock));
                    player.use(effect);
                    return player;
                })
                .toList();
    }

    public void fire(Arrangement.Event event) {
        double length = event.direction().length();
        Vec direction = length > 0 ? event.direction().times(1 / length) : Vec.ZERO;
        mover.start(event);
        players.stream()
                .filter(player ->
                        event.strength() > 0 && player.effect().event().equals(event.name()))
                .forEach(player -> player.fire(event.strength(), direction));
    }

    /** Advances by so many real seconds. With none, it only starts what is due. */
    public void step(double real) {
        timeScale = real > 0 ? clock.step(real) : timeScale;
        double game = real * timeScale;
        gameTime += game;
        lastStep = real > 0 ? OptionalDouble.of(game) : OptionalDouble.empty();
        mover.step(game, room);
        pose = new Pose();
        players.forEach(player -> player.step(player.effect().followsRealTime() ? real : game, pose));
        Placing placing = placing();
        players.forEach(player -> player.follow(placing));
    }

    /** Whether one of these has been fired by an event, and is not over. */
    public boolean isBusy(Predicate<StackedEffect> counts) {
        return players.stream()
                .anyMatch(player ->
                        player.isBusy() && !player.effect().event().isEmpty() && counts.test(player.effect()));
    }

    public double gameTime() {
        return gameTime;
    }

    public Pose pose() {
        return pose;
    }

    public Placing placing() {
        Flipbook frames = subject.frames();
        Pose.Shown shown = pose.shown()
                .flatMap(
                        other -> subject.animation(other.animation().animation().name())
                                .map(own -> new Pose.Shown(own, other.frame())))
                .orElseGet(() -> new Pose.Shown(frames, frames.frameAt(gameTime + Firing.ROUNDING)));
        return new Placing(
                subject, mover.place(), pose.on(mover.place(), subject), shown, gameTime % SECONDS_OF_TIME, lastStep);
    }

    public void probe(ObjDoubleConsumer<String> out) {
        out.accept("time_scale", timeScale);
        out.accept("game_time", gameTime);
        out.accept("frame", placing().shown().frame());
        out.accept("x", mover.place().right());
        out.accept("y", mover.place().down());
        out.accept("offset_x", pose.offset().x());
        out.accept("offset_y", pose.offset().y());
        out.accept("scale_x", pose.scale().x());
        out.accept("scale_y", pose.scale().y());
        out.accept("rotation", pose.turn());
        out.accept("camera_x", pose.camera().x());
        out.accept("camera_y", pose.camera().y());
        out.accept("zoom", pose.zoom());
        for (EffectPlayer player : players) {
            out.accept(player.effect().id() + ".effect", player.level());
            for (TweenParams<?> tween : player.effect().tweens()) {
                if (player.values().get(tween.from()) instanceof Double number) {
                    out.accept(tween.from().key(), number);
                }
            }
        }
    }

    List<EffectPlayer> players() {
        return players;
    }

    /** How far the subject has moved along the ground. */
    Vec ground() {
        return mover.ground();
    }
}
