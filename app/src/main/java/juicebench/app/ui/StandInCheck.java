package juicebench.app.ui;

import java.util.Optional;
import juicebench.app.preset.Draft;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.Preset;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.godot.ShaderException;

/**
 * The window keeps showing something while code or a picture cannot be used: the last good one, or a built-in one.
 * Whatever leaves the window goes through here first, so that such a stand-in never does.
 */
record StandInCheck(Workbench bench) {
    /** The open preset with its real code and pictures, as they are now. */
    LoadedDocument load() throws BadInputException {
        Scene scene = bench.scene().get();
        if (bench.guard().holds(scene)
                && (scene instanceof ShaderScene
                        || bench.tuning().current().values().holdsCode())) {
            throw new BadInputException(
                    "The shader is switched off, since Juicebench last ended abruptly. Press Run it first.");
        }
        requireWorkingCode();
        Draft draft = bench.tuning().draft();
        Preset preset = draft.current();
        if (scene instanceof ShaderScene && !preset.values().holdsCode()) {
            throw new BadInputException(bench.code().files().get(0).problem().orElse("The shader has no code."));
        } else if (!preset.unreadKeys().isEmpty()) {
            throw new BadInputException("Defaults stand in for what could not be read of \""
                    + draft.source().name() + "\": " + String.join(", ", preset.unreadKeys())
                    + ". Set that again, or mend the preset's file.");
        }
        return LoadedDocument.checked(preset, draft.source().name(), notice -> {}, bench.pictures()::current);
    }

    void requireWorkingCode() throws BadInputException {
        bench.code().settle();
        Optional<ShaderException> fault = bench.code().fault();
        if (fault.isPresent()) {
            throw new BadInputException(
                    "The shader has an error, so mend or revert it first. " + CodeView.wording(fault.get()));
        }
    }
}
