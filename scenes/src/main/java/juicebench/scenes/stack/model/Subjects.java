package juicebench.scenes.stack.model;

import java.io.IOException;
import java.util.Optional;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.art.StackArt;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.sheet.Sprite;

/** Finds a stack's subject, and how large it is. */
public final class Subjects {
    /** The built-in one, for whom the factory stacks and the effects' defaults are tuned. */
    public static final Subject HERO =
            new Subject.Measuring(Sprite.of(Assets.builtIn(StackArt.HERO_FRAMES)), StackArt.heroFrames(), false).make();

    // The hero's stage is twenty times 16 by 9.
    private static final double STAGE_UNITS = 20;
    private static final double FULL_HD_UNITS = 120;

    private Subjects() {}

    /** Our hero stands in for a file that cannot be read. */
    public static Subject of(Document document, Assets assets) {
        boolean smooth = StackParams.FILTER.is("linear").test(document);
        return Optional.of(document.get(StackParams.SUBJECT))
                .filter(Art.Own.class::isInstance)
                .map(Art.Own.class::cast)
                .flatMap(own -> assets.sprite(own)
                        .map(sprite ->
                                assets.getNow("subject", new Subject.Measuring(sprite, own.selection(), smooth))))
                .orElseGet(() -> new Subject(HERO.sprite(), HERO.selection(), HERO.body(), smooth));
    }

    /** From its file, now. */
    public static Optional<Subject> read(Art art) {
        try {
            return art instanceof Art.Own own
                    ? Optional.of(new Subject.Measuring(SpriteFiles.read(own.path()), own.selection(), false).make())
                    : Optional.of(HERO);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** How many times as large as our hero it is. */
    public static double sizeOf(Subject subject) {
        return longerSide(subject) / longerSide(HERO);
    }

    /** As the document asks, or else as much room as our hero has. */
    public static Vec stageSize(Document document, Subject subject) {
        Vec asked = document.get(StackParams.SIZE).rounded();
        Vec frame = subject.frames().size();
        double units = 2
                * Math.ceil(Math.max(
                                Math.min(FULL_HD_UNITS, STAGE_UNITS * sizeOf(subject)),
                                Math.max(frame.x() / 16, frame.y() / 9))
                        / 2);
        Vec suited = new Vec(16, 9).times(new Range(4, 256).clamp(units));
        return new Vec(asked.x() > 0 ? asked.x() : suited.x(), asked.y() > 0 ? asked.y() : suited.y());
    }

    private static double longerSide(Subject subject) {
        return Math.max(subject.body().width(), subject.body().height());
    }
}
