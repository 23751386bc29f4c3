package juicebench.scenes.demo.rigidplayer.model;

import java.util.Arrays;
import java.util.List;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.param.Vec;
import org.joml.Vector3fc;

/** Walls of separate bricks, in two reds. */
final class Brickwork {
    static final double HALF_BRICK = 0.35;
    static final double COURSE = 0.3;
    static final double THICKNESS = 0.4;

    private static final double JOINT = 0.045;

    private Brickwork() {}

    /** A wall that runs along +x. Each digit of {@code heights}, in base 36, is the courses over one half brick. */
    static void wall(Modeller start, String heights) {
        int[] courses = heights.chars().map(digit -> Character.digit(digit, 36)).toArray();
        for (int row = 0; row < Arrays.stream(courses).max().orElse(0); row++) {
            for (int pair = -(row % 2); pair < courses.length; pair += 2) {
                int from = isLaid(courses, pair, row) ? pair : pair + 1;
                int to = isLaid(courses, pair + 1, row) ? pair + 2 : pair + 1;
                if (from < to) {
                    Modeller place = start.at((from + to) * HALF_BRICK / 2, row * COURSE + JOINT, 0);
                    boolean walledIn = isLaid(courses, from - 1, row)
                            && isLaid(courses, to, row)
                            && isLaid(courses, from, row + 1)
                            && isLaid(courses, to - 1, row + 1);
                    brick(
                            place,
                            (to - from) * HALF_BRICK - JOINT,
                            WhiteNoise.unit(heights.hashCode(), 100L * row + pair),
                            walledIn);
                }
            }
        }
        mortar(start, courses);
    }

    /** It has only the faces that can be seen. {@code chance}, from 0 to 1, decides its red and whether it juts out. */
    static void brick(Modeller place, double length, double chance, boolean walledIn) {
        Swatch red = chance < 0.36 ? Swatch.BRICK_DARK : Swatch.BRICK;
        boolean juts = chance > 0.88;
        List<Vec> outline = Outline.rectangle(length, THICKNESS + (juts ? 0.09 : 0));
        List<Vector3fc> foot = Modeller.ring(outline, 0);
        List<Vector3fc> top = Modeller.ring(outline, COURSE - JOINT);
        Vector3fc inside = Modeller.point(0, JOINT, 0);
        if (walledIn && !juts) {
            for (int i : new int[] {0, 2}) {
                place.face(red, List.of(foot.get(i), foot.get(i + 1), top.get(i + 1), top.get(i)), inside);
            }
        } else {
            place.band(red, foot, top);
            place.face(red, top, inside);
        }
    }

    private static boolean isLaid(int[] courses, int column, int row) {
        return column >= 0 && column < courses.length && courses[column] > row;
    }

    /** One core, and one collider, for each stretch of one height. */
    private static void mortar(Modeller start, int[] courses) {
        for (int from = 0, to = 1; from < courses.length; to++) {
            if (to == courses.length || courses[to] != courses[from]) {
                double length = (to - from) * HALF_BRICK;
                double height = courses[from] * COURSE;
                start.at((from + to) * HALF_BRICK / 2, 0, 0)
                        .block(length, height, THICKNESS)
                        .box(Swatch.MORTAR, length - 1.4 * JOINT, height - 0.02, THICKNESS - 0.02);
                from = to;
            }
        }
    }
}
