package juicebench.app.ui.code;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import juicebench.app.shader.WorkingCopy;
import juicebench.app.ui.widget.Card;
import juicebench.app.workspace.code.OpenCode;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.shaders.gl.item.CanvasShader;
import juicebench.shaders.godot.ShaderException;

/** What there is to say about the open scene's code. */
public final class CodeCards {
    private final OpenDocuments documents;
    private final OpenCode code;
    private final ShaderActions shaders;
    private final Watched<Boolean> codeTabOpen;
    private final Consumer<ShaderException> showCodeAt;
    private final Trigger changes = new Trigger();
    private final Set<List<Object>> dismissed = new HashSet<>();
    private Optional<Scene> runaway = Optional.empty();

    public CodeCards(
            OpenDocuments documents,
            OpenCode code,
            Playback playback,
            ShaderActions shaders,
            Watched<Boolean> codeTabOpen,
            Consumer<ShaderException> showCodeAt) {
        this.documents = documents;
        this.code = code;
        this.shaders = shaders;
        this.codeTabOpen = codeTabOpen;
        this.showCodeAt = showCodeAt;
        codeTabOpen.listen(changes::fire);
        code.changes().listen(changes::fire);
        playback.onFrame(frame -> {
            Optional<Scene> now = Optional.of(frame.document().scene()).filter(unused -> frame.loopsCutShort());
            if (!now.equals(runaway)) {
                runaway = now;
                changes.fire();
            }
        });
    }

    /** Fires when the cards may be others. */
    public Signal changes() {
        return changes;
    }

    public List<Card> all() {
        Scene scene = documents.scene().get();
        Document document = documents.current();
        List<Card> cards = new ArrayList<>();
        if (code.isSwitchedOff()) {
            cards.add(Card.problem(
                            "Juicebench last ended abruptly while this shader was running, so it is switched off. You can edit it first.")
                    .offering("Run it", code::switchOn));
        }
        code.files().forEach(copy -> addFileCards(copy, cards));
        // The Code tab says it under the editor, where it does not make the sheet jump at each key.
        if (!codeTabOpen.get()) {
            code.fault()
                    .ifPresent(fault -> cards.add(
                            Card.problem(OpenCode.wording(fault)).offering("Show", () -> showCodeAt.accept(fault))));
        }
        if (runaway.equals(Optional.of(scene))) {
            cards.add(Card.problem("A loop goes round more than " + CanvasShader.MOST_ROUNDS
                    + " times for one pixel, so loops are cut short."));
        }
        List<String> remarks = document.shaders().stream()
                .flatMap(original -> document.shader(original).shader().notices().stream())
                .toList();
        if (!remarks.isEmpty() && !dismissed.contains(List.of(scene, remarks))) {
            cards.add(Card.notice(String.join("\n", remarks)).offering("Dismiss", () -> {
                dismissed.add(List.of(scene, remarks));
                changes.fire();
            }));
        }
        return cards;
    }

    private void addFileCards(WorkingCopy copy, List<Card> cards) {
        if (copy.hasConflict()) {
            cards.add(Card.problem(copy.file().getFileName()
                            + " was changed by another program, and you have unsaved edits to it here.")
                    .offering("Keep mine", () -> {
                        copy.keepMine();
                        code.changed();
                    })
                    .offering("Load theirs", () -> shaders.discard(copy)));
        }
        // A missing include is a fault, with a line.
        documents
                .as(HasFile.class)
                .filter(own -> own.file().equals(copy.file()))
                .ifPresent(own -> copy.problem()
                        .ifPresent(problem -> cards.add(
                                copy.text().isEmpty()
                                        ? Card.problem(problem).offering("Remove", () -> shaders.remove(own))
                                        : Card.problem(problem + ". Its code is still here.")
                                                .offering("Save it", shaders::save))));
    }
}
