package juicebench.scenes.subject;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.FileIdentity;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Listing;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.preset.HasPresetFormat;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.shaders.picture.PictureFiles;

/** One of the user's picture files, at its own size. */
public record SpriteScene(Path file) implements HasFile, HasStage, HasPresetFormat, HasOwnArt, HasLoop {
    public static final String ID = "sprite";
    /** The window's first preset, which plays. The command line's is "Original", which does what its flags say. */
    public static final String PLAYING = "Playing";

    static final ColourParam BACKGROUND =
            HasStage.setting("background").help("The colour under the sprite.").colour(0);
    static final VectorParam SIZE = HasStage.setting("size")
            .unit("px")
            .help("The frame's width and height, with the sprite in the middle. At 0 it is the sprite's own.")
            .vector(0, 0)
            .slider(0, 512)
            .limits(0, PictureFiles.LARGEST_SIDE);

    private static final About.Credit CREDIT = new About.Credit(
            "the Godot docs",
            "2D sprite animation",
            "https://docs.godotengine.org/en/stable/tutorials/2d/2d_sprite_animation.html");
    private static final List<About.Topic> EXPLANATION = About.explanationOf(SpriteScene.class);
    private static final List<Take> TAKES = List.of(Take.watch());
    private static final ParamInfo SUBJECT = Param.in("Sprite", "subject")
            .label("Frames")
            .help("Which frames and layers of the file are shown, and how a sheet is cut.");

    public SpriteScene {
        file = FileIdentity.normal(file);
    }

    /** It offers no other picture, since the file is what the scene is. */
    PictureParam subject() {
        return new PictureParam(SUBJECT, new Art.Own(file), List.of());
    }

    @Override
    public About about() {
        return new About(ID, FileIdentity.title(file), 320, 180, CREDIT, EXPLANATION);
    }

    @Override
    public String noun() {
        return "the sprite";
    }

    @Override
    public List<Param<?>> params() {
        return List.of(subject(), BACKGROUND, SIZE);
    }

    @Override
    public List<String> presets() {
        return List.of(PLAYING, "Original");
    }

    @Override
    public List<Take> takes() {
        return TAKES;
    }

    @Override
    public List<Plot> plots() {
        return List.of(Plot.of("frame"));
    }

    @Override
    public List<Listing> code() {
        return List.of(Listing.of(SpriteSimulation.PLAIN.shader()));
    }

    @Override
    public Simulation start(Document document, Assets assets) {
        return new SpriteSimulation(subject(), assets);
    }

    @Override
    public PresetFormat format() {
        return new SpriteFormat(this);
    }

    @Override
    public Optional<PictureParam> sprite() {
        return Optional.of(subject());
    }

    @Override
    public String invitation() {
        return "Pick an animation in the sheet";
    }

    @Override
    public Cycle cycle(Document document, int grain) throws UnfitException {
        try {
            Flipbook flipbook = SpriteFiles.read(file)
                    .select(document.get(subject()) instanceof Art.Own own ? own.selection() : Selection.WHOLE);
            return new Cycle(document, 0, Cycle.ticksNear(flipbook.seconds(), grain));
        } catch (IOException | BadValueException e) {
            throw new UnfitException(file + " " + e.getMessage());
        }
    }
}
