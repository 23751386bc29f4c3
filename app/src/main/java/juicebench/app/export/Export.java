package juicebench.app.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.IIOException;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.export.clip.Progress;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.PresetRef;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.ScratchFiles;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Vec;
import org.apache.commons.lang3.StringUtils;

/**
 * One export. It draws on the calling thread, with a playhead and a context of its own.
 *
 * @param formerly what the same effect was made from when it was last exported, if its preset has had another name since
 */
public record Export(
        Document document, Assets assets, ExportOptions options, ExportOrigin origin, Optional<ExportOrigin> formerly) {
    public static Export of(PresetRef source, LoadedDocument loaded, ExportOptions options) {
        return new Export(
                loaded.document(),
                loaded.assets(),
                options,
                ExportOrigin.of(source, loaded.document()),
                Optional.empty());
    }

    /** For an effect whose last export was made from another preset, which has since been saved or renamed as its own. */
    public Export after(PresetRef earlier) {
        return new Export(document, assets, options, origin, Optional.of(origin.under(earlier)));
    }

    /**
     * It writes everything or nothing. Without {@code force} it throws {@link OccupiedException} rather than replace what
     * is not ours. An IOException's message is fit to show.
     */
    public Exported run(Path out, boolean force, Progress progress) throws BadInputException, IOException {
        clearLeftovers(out);
        try {
            return switch (options.format()) {
                case GODOT -> GodotFolder.write(this, out, force, progress);
                case GIF, APNG, FRAMES, SHEET -> new PictureExport(this).run(out, force, progress);
            };
        } catch (IOException e) {
            // ImageIO hides why.
            throw new IOException(
                    out + " could not be written: "
                            + Wording.reason(
                                    e instanceof IIOException && e.getCause() instanceof IOException cause ? cause : e),
                    e);
        }
    }

    /** Its frames are shrunk to fit {@code room}. */
    public Preview preview(Vec room, Progress progress) throws BadInputException, IOException {
        if (options.format() != ExportFormat.GODOT) {
            return new PicturePreview(this).make(room, progress);
        }
        GodotExport export = forGodot();
        GodotExport.Likeness likeness = export.likeness(document);
        ExportOptions plain = new ExportOptions(ExportFormat.GODOT, 3, false, 15, 1, likeness.subjectAlone(), "");
        Preview scene = new PicturePreview(new Export(likeness.document(), assets, plain, origin, formerly))
                .make(room, progress);
        return new Preview(
                scene.frames(),
                scene.seconds(),
                "Drag " + export.effectFile() + " into your game, or run its demo",
                export.remarks());
    }

    public GodotExport forGodot() throws BadInputException {
        try {
            return document.scene()
                    .as(HasGodotExport.class)
                    .orElseThrow(
                            () -> new UnfitException(document.scene().about().title() + " has no export for Godot."))
                    .forGodot(document, assets);
        } catch (UnfitException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    /** The name that the user gave, or else the scene's. */
    public String folderName() {
        return asFolderName(options.name().isBlank() ? document.scene().about().title() : options.name());
    }

    /** In Godot's own style, which also keeps it safe in any path. */
    static String asFolderName(String words) {
        String name = StringUtils.strip(
                StringUtils.left(words, 60).toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "_"), "_");
        return name.isEmpty() ? "effect" : name;
    }

    /** Each that an earlier export of this effect may have had. */
    public Stream<ExportOrigin> origins() {
        return Stream.concat(Stream.of(origin), formerly.stream());
    }

    /** Whether the file is one of its pictures, or its shader, material or preset, by whatever path. */
    boolean isMadeFrom(Path file) {
        return document.shows(file) || origin.files().contains(Art.realFolder(file));
    }

    /** No agreement lets an export replace what it is made from. */
    void requireNoSource(Path file) throws BadInputException {
        if (isMadeFrom(file)) {
            throw new BadInputException(file + " is one of the scene's own "
                    + (document.shows(file) ? "pictures" : "files") + "; choose another name");
        }
    }

    /** A killed export may have left its files anywhere in the game, or in any folder on the way to its place. */
    private static void clearLeftovers(Path out) {
        GodotProject project = GodotProject.around(out.resolve(GodotProject.MARKER));
        if (project.exists()) {
            ScratchFiles.clearUnder(project.root());
        }
        Stream.iterate(out.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .forEach(ScratchFiles::clearIn);
    }
}
