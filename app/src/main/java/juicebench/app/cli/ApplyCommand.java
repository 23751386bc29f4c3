package juicebench.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import juicebench.app.apply.AppliedChanges;
import juicebench.scenes.ability.HasWriteBack;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.edit.FileChange;
import juicebench.scenes.godot.edit.ProjectEdit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "apply",
        description =
                "Writes the tuned values into the scene or the material that they are of, and prints the lines that change.",
        footer = {
            "  juicebench apply enemy.tscn --node Body/Sprite --set flash=0.5",
            "  juicebench apply enemy.tscn --undo"
        })
final class ApplyCommand extends Subcommand {
    @Mixin
    private TargetArgument target = new TargetArgument();

    @Option(names = "--dry-run", description = "Prints the lines, and writes nothing.")
    private boolean dryRun;

    @Option(names = "--undo", description = "Takes back the last apply to this file, and next time the one before.")
    private boolean undo;

    @Option(
            names = "--force",
            description = "Also replaces values that were changed in the game after the preset was tuned.")
    private boolean force;

    @Override
    int run(Juicebench app) throws BadInputException, IOException {
        Document document = target.read(app);
        HasWriteBack scene = document.scene()
                .as(HasWriteBack.class)
                .filter(own -> own.applyTarget(document).isPresent())
                .orElseThrow(
                        () -> new BadInputException(
                                "apply writes into a .tscn or a material's .tres, so it needs one of those, or a preset of one"));
        Path file = scene.applyTarget(document).orElseThrow();
        AppliedChanges applied = new AppliedChanges(app.home);
        ProjectEdit edit =
                undo ? new ProjectEdit(applied.undoing(file), List.of(), List.of()) : scene.changes(document);
        for (FileChange change : edit.changes()) {
            app.print(change.file().toString());
            change.lines().forEach(app::print);
        }
        edit.notes().forEach(app::note);
        if (!edit.conflicts().isEmpty() && !force) {
            throw new BadInputException(
                    String.join("\n", edit.conflicts()) + " Nothing was written. Add --force to replace that.");
        }
        if (edit.changes().isEmpty()) {
            app.print(file + (undo ? ": is already as it was before the last apply" : ": has these values already"));
        }
        if (undo && !dryRun) {
            applied.takeBack(file, edit.changes());
        } else if (!dryRun && !edit.changes().isEmpty()) {
            applied.write(file, edit.changes());
        }
        return 0;
    }
}
