package juicebench.scenes.stack.run;

import java.util.Optional;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.art.StackArt;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.model.StackParams;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** What is behind the subject. The export's demo shows the same. */
public final class Backdrops {
    public static final int FOE_FRAMES = 8;
    /** From the stage's centre. */
    public static final Vec FOE_CORNER = new Vec(-8, -76);

    public static final Vec SHADOW_CORNER = new Vec(-20, 24);

    private static final int WINDING_TICKS = 24;
    private static final int RAISED_TICKS = 9;

    /**
     * It lies in the middle of the stage, and is mirrored beyond its edges so that no shake shows one.
     *
     * @param stretch how many of the stage's pixels each of its own is wide
     */
    public record Backdrop(Bitmap picture, int stretch) {
        /** The picture with its eight mirror images, in its pixels. */
        public Box region() {
            return new Box(-picture.width(), -picture.height(), 3 * picture.width(), 3 * picture.height());
        }

        /** The region's, from the stage's centre and on a whole pixel. */
        public Vec corner() {
            return new Vec(-Math.floor(1.5 * picture.width()) * stretch, -Math.floor(1.5 * picture.height()));
        }
    }

    /** Each square is one pixel wide, so that a large stage needs no large picture. */
    private record Squares(int columns, int height, int floor, int side) implements Assets.Recipe<Bitmap> {
        @Override
        public Bitmap make() {
            return Bitmap.of(columns, height, (x, y) -> {
                boolean odd = ((x - columns / 2 + Math.floorDiv(y - floor, side)) & 1) == 1;
                if (y < floor) {
                    return odd ? 0xff56648c : 0xff4f5b82;
                }
                return y - floor < Math.max(1, side / 12) ? 0xff8fa0b8 : odd ? 0xff343a5c : 0xff2e3252;
            });
        }
    }

    private Backdrops() {}

    public static boolean hasFoe(Document document) {
        return document.get(StackParams.BACKDROP).equals(StackArt.ARENA);
    }

    /** Whether the foe is what causes it. */
    public static boolean isBlow(Arrangement.Event event) {
        return event.name().contains("hit") || event.name().equals("die");
    }

    public static Optional<Backdrop> of(Document document, Assets assets, Subject subject, Vec stage) {
        Art art = document.get(StackParams.BACKDROP);
        if (art instanceof Art.Own) {
            return Optional.of(
                    new Backdrop(assets.covering(StackParams.BACKDROP, document, (int) stage.x(), (int) stage.y()), 1));
        } else if (art.equals(StackParams.GRID)) {
            int side = (int) Math.max(2, stage.y() / 9);
            Squares squares = new Squares(
                    2 * (int) Math.ceil(stage.x() / 2 / side),
                    (int) stage.y(),
                    (int) (Math.floor(stage.y() / 2) + subject.feet().y()),
                    side);
            return Optional.of(new Backdrop(assets.getNow("grid", squares), side));
        }
        return Optional.of(Assets.builtIn(art))
                .filter(picture -> picture != Bitmap.EMPTY)
                .map(picture -> new Backdrop(picture, 1));
    }

    /** He winds up before a blow on the timeline, and the game's clock holds him through a hit-stop. */
    static int foeFrame(int ticksToBlow, double sinceBlow, double gameTime) {
        if (sinceBlow < 0.11) {
            return 6;
        } else if (ticksToBlow <= WINDING_TICKS) {
            return ticksToBlow <= RAISED_TICKS ? 5 : 4;
        }
        return sinceBlow < 0.31 ? 7 : (int) (gameTime * 5 + 0.001) % 4;
    }
}
