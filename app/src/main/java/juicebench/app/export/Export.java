package juicebench.app.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.IIOException;
import juicebench.app.store.BadInputException;
import juicebench.app.store.Wording;
import juicebench.scenes.contract.UnfitException;
import juicebench.scenes.godot.Kit;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.playback.Shot;
import org.apache.commons.lang3.StringUtils;

/** One export. It draws on the calling thread, with a playhead and a context of its own. */
public record Export(Shot shot, Assets assets, ExportOptions options) {
    /** It writes everything or nothing. An IOException's message is fit to show. */
    public Exported run(Path out, Progress progress) throws BadInputException, IOException {
        try {
            return options.format() == Format.GODOT
                    ? new GodotFolder(kit(), out, folderName()).write(progress)
                    : new PictureExport(shot, assets, options).run(out, progress);
        } catch (IOException e) {
            // ImageIO hides why.
            throw new IOException(
                    out + " could not be written: "
                            + Wording.reason(
                                    e instanceof IIOException && e.getCause() instanceof IOException cause ? cause : e),
                    e);
        }
    }

    public Preview preview(int longestSide, Progress progress) throws BadInputException, IOException {
        if (options.format() != Format.GODOT) {
            return new PictureExport(shot, assets, options).preview(longestSide, progress);
        }
        Kit kit = kit();
        ExportOptions plain = new ExportOptions(Format.APNG, 2, false, 15, 1, false, "");
        Preview scene = new PictureExport(shot, assets, plain).preview(longestSide, progress);
        return new Preview(
                scene.frames(),
                scene.seconds(),
                "Drag " + folderName() + "/" + kit.effectFile() + " into your game, or run its demo",
                kit.remarks());
    }

    public Kit kit() throws BadInputException {
        try {
            return shot.scene().forGodot(shot.seed(), shot.values(), assets);
        } catch (UnfitException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    /** In Godot's own style, which also keeps it safe in any path. */
    public String folderName() {
        String words = options.name().isBlank() ? shot.scene().about().title() : options.name();
        String name = StringUtils.strip(
                StringUtils.left(words, 60).toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "_"), "_");
        return name.isEmpty() ? "effect" : name;
    }
}
