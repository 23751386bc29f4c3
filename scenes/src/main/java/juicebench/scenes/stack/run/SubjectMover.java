package juicebench.scenes.stack.run;

import java.util.ArrayList;
import java.util.List;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.effect.Subject;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Transform;

/** Moves the subject as the events say, in the game's place. The export's demo.gd does the same. */
public final class SubjectMover {
    private final List<Move> moves = new ArrayList<>();
    private Vec ground = Vec.ZERO;
    private double height;
    private double facing = 1;

    private record Move(Arrangement.Event event, double time) {}

    /** How far the subject can go from the middle, and still be seen. */
    public static Vec roomOn(Vec stageSize, Subject subject) {
        return new Vec(
                Math.max(0, stageSize.x() - subject.body().width()) / 2,
                Math.max(0, stageSize.y() - subject.body().height()) / 2);
    }

    void start(Arrangement.Event event) {
        moves.add(new Move(event, 0));
    }

    void step(double delta, Vec room) {
        height = 0;
        for (int i = 0; i < moves.size(); i++) {
            Arrangement.Event event = moves.get(i).event();
            double before = moves.get(i).time();
            double time = Math.min(1, before + delta / event.over());
            ground = ground.plus(event.move().times(share(event, time) - share(event, before)));
            height += 4 * event.hop() * time * (1 - time);
            facing = event.move().x() == 0 ? facing : Math.signum(event.move().x());
            moves.set(i, new Move(event, time));
        }
        moves.removeIf(move -> move.time() >= 1);
        ground = ground.within(new Box(-room.x(), -room.y(), 2 * room.x(), 2 * room.y()), 0);
    }

    /** On whole pixels, as a pixel-art game has it. */
    Transform place() {
        return Transform.moving(whole(ground.x()), whole(ground.y() - height)).after(Transform.scaling(facing, 1));
    }

    Vec ground() {
        return new Vec(whole(ground.x()), whole(ground.y()));
    }

    /** A jump keeps its speed, and a dash loses it. */
    private static double share(Arrangement.Event event, double time) {
        return event.hop() > 0 ? time : time * (2 - time);
    }

    /** A half goes up, and so does what falls short of one by a rounding. */
    private static double whole(double pixels) {
        return Math.floor(pixels + 0.501);
    }
}
