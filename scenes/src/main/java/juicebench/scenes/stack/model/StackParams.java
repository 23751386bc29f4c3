package juicebench.scenes.stack.model;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.stack.art.StackArt;

/** What a stack has besides its effects: its subject, and the stage that shows it. */
public final class StackParams {
    /** Squares and a floor, on which any movement shows. */
    public static final Art GRID = new Art.Fileless("grid");

    public static final PictureParam SUBJECT = Param.in("Subject", "subject")
            .label("Your hero")
            .help(
                    "What the effects act on: a picture, a sheet, an Aseprite file, a SpriteFrames or a sprite in a scene. You can also drop it on the stage.")
            .picture(StackArt.HERO);
    public static final VectorParam SIZE = HasStage.setting("size")
            .unit("px")
            .help("The game's viewport, with the subject at its centre. At 0 it suits the subject.")
            .vector(0, 0)
            .slider(0, 1920)
            .limits(0, 4096);
    public static final PictureParam BACKDROP = HasStage.setting("backdrop")
            .help("What is behind the subject, such as a screenshot of your game. The arena comes with its troll.")
            .picture(Art.NONE, StackArt.ARENA, GRID);
    public static final ColourParam BACKGROUND = HasStage.setting("background")
            .help("The colour under the backdrop.")
            .colour(0xff203040);
    public static final ChoiceParam FILTER = HasStage.setting("filter")
            .help("How the subject is read between its pixels. In the game, the sprite's own filter decides.")
            .choice("nearest", "linear");
    public static final ScalarParam LENGTH = HasStage.setting("length")
            .unit("s")
            .help("When the timeline starts again. At 0 it does so once the last event has played out.")
            .scalar(0)
            .slider(0, 20)
            .limits(0, 300);

    public static final List<Param<?>> STAGE = List.of(SIZE, BACKDROP, BACKGROUND, FILTER, LENGTH);
    public static final List<Param<?>> ALL =
            Stream.concat(Stream.of(SUBJECT), STAGE.stream()).toList();

    private StackParams() {}
}
