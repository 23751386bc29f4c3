package juicebench.scenes.demo.rigidplayer.model;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import juicebench.scenes.param.Vec;

/** The player's parts, which face +z. Each has its origin at the joint that it turns about. */
public final class Courier {
    /** Of the capsule that collides. */
    public static final double RADIUS = 0.4;

    public static final double HEIGHT = 1.7;

    private Courier() {}

    static void torso(Modeller hips) {
        hips.toy(Swatch.TROUSERS, 0.54, 0.2, 0.42, 0.07);
        hips.at(0, 0.1, 0).toy(Swatch.JACKET, 0.6, 0.46, 0.46, 0.11);
        hips.at(0, 0.16, 0.225).box(Swatch.WHITE, 0.05, 0.32, 0.02);
        Modeller parcel = hips.at(0, 0.06, -0.41).toy(Swatch.PARCEL, 0.6, 0.56, 0.38, 0.03);
        parcel.at(0, -0.005, 0).box(Swatch.CAP, 0.12, 0.57, 0.39);
        for (int side : new int[] {-1, 1}) {
            hips.at(0.17 * side, 0.2, 0).box(Swatch.CRANE, 0.07, 0.365, 0.48);
        }
    }

    static void head(Modeller neck) {
        neck.toy(Swatch.SKIN, 0.82, 0.66, 0.68, 0.14);
        neck.at(0, 0.06, -0.14).toy(Swatch.WOOD_DARK, 0.85, 0.62, 0.43, 0.1);
        neck.at(0, 0.52, 0).toy(Swatch.CAP, 0.87, 0.28, 0.73, 0.12);
        neck.at(0, 0.58, 0.4).pitched(-10).toy(Swatch.CAP, 0.66, 0.06, 0.3, 0.025);
        neck.at(0, 0.82, 0).ball(Swatch.WHITE, 0.06);

        Modeller face = neck.at(0, 0, 0.34).pitched(90);
        face.at(0, 0, -0.2).patch(Swatch.EYE, Outline.of(-0.085, 0, 0.085, 0, 0.045, 0.06, -0.045, 0.06));
        neck.at(0, 0.27, 0.35).ball(Swatch.SKIN, 0.05);
        for (int side : new int[] {-1, 1}) {
            face.at(0.22 * side, 0, -0.21).patch(Swatch.CHEEK, Outline.circle(6, 0.06));
            neck.at(0.42 * side, 0.28, 0.05).ball(Swatch.SKIN, 0.085);
        }
    }

    static void eyes(Modeller between) {
        for (int side : new int[] {-1, 1}) {
            Modeller eye = between.at(0.155 * side, 0, 0).pitched(90);
            eye.scaled(1, 1, 1.45).patch(Swatch.EYE, Outline.circle(8, 0.066));
            eye.at(-0.02, 0.004, -0.035).patch(Swatch.WHITE, Outline.circle(5, 0.027));
        }
    }

    static void arm(Modeller shoulder) {
        shoulder.at(0, -0.26, 0)
                .toy(Swatch.JACKET, 0.18, 0.34, 0.2, 0.05)
                .at(0, -0.06, 0)
                .ball(Swatch.SKIN, 0.11);
    }

    static void leg(Modeller hip) {
        hip.at(0, -0.28, 0).box(Swatch.TROUSERS, 0.19, 0.32, 0.2);
        hip.at(0, -0.38, 0.05).toy(Swatch.WHITE, 0.24, 0.16, 0.36, 0.05);
    }

    static void torsoLine(Modeller hips) {
        hips.lineRound(0.6, 0.56, 0.46, 0.11).at(0, 0.06, -0.41).lineRound(0.6, 0.56, 0.38, 0.03);
    }

    static void headLine(Modeller neck) {
        neck.lineRound(0.87, 0.8, 0.73, 0.13).at(0, 0.58, 0.4).pitched(-10).lineRound(0.66, 0.06, 0.3, 0.025);
    }

    static void armLine(Modeller shoulder) {
        shoulder.at(0, -0.42, 0).lineRound(0.19, 0.5, 0.2, 0.06);
    }

    static void legLine(Modeller hip) {
        hip.at(0, -0.28, 0).lineRound(0.19, 0.32, 0.2, 0.01).at(0, -0.1, 0.05).lineRound(0.24, 0.16, 0.36, 0.05);
    }

    static void capsule(Modeller middle) {
        double[] profile = IntStream.of(-85, -60, -30, -1, 1, 30, 60, 85)
                .mapToObj(degrees -> Vec.heading(degrees).times(RADIUS))
                .flatMapToDouble(
                        arc -> DoubleStream.of(arc.x(), arc.y() + Math.signum(arc.y()) * (HEIGHT / 2 - RADIUS)))
                .toArray();
        middle.lathe(Swatch.WHITE, 12, profile);
    }
}
