package juicebench.app.ui;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import juicebench.app.shader.WorkingCopy;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Values;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.gl.CanvasShader;

/** What there is to say about the open scene's code. */
final class CodeCards {
    private final Workbench bench;
    private final ShaderActions shaders;
    private final InfoTabs info;
    private final Set<List<Object>> dismissed = new HashSet<>();
    private Optional<Scene> runaway = Optional.empty();

    CodeCards(Workbench bench, ShaderActions shaders, InfoTabs info, Viewport viewport) {
        this.bench = bench;
        this.shaders = shaders;
        this.info = info;
        info.showsCode().addListener((property, before, now) -> bench.code().changed());
        viewport.onFrame(frame -> {
            Optional<Scene> now = Optional.of(frame.shot().scene()).filter(unused -> frame.loopsCutShort());
            if (!now.equals(runaway)) {
                runaway = now;
                bench.code().changed();
            }
        });
    }

    List<Card> all() {
        Scene scene = bench.scene().get();
        Values values = bench.tuning().current().values();
        List<Card> cards = new ArrayList<>();
        if (bench.guard().holds(scene) && (values.holdsCode() || scene instanceof ShaderScene)) {
            cards.add(Card.problem(
                            "Juicebench last ended abruptly while this shader was running, so it is switched off. You can edit it first.")
                    .offering("Run it", bench::runHeldCode));
        }
        bench.code().files().forEach(copy -> addFileCards(copy, cards));
        // The Code tab says it under the editor, where it does not make the sheet jump at each key.
        if (!info.showsCode().get()) {
            bench.code()
                    .fault()
                    .ifPresent(fault -> cards.add(
                            Card.problem(CodeView.wording(fault)).offering("Show", () -> info.showCodeAt(fault))));
        }
        if (runaway.equals(Optional.of(scene))) {
            cards.add(Card.problem("A loop goes round more than " + CanvasShader.MOST_ROUNDS
                    + " times for one pixel, so loops are cut short."));
        }
        List<String> notices = scene.shaders().stream()
                .flatMap(original -> original.in(values).shader().notices().stream())
                .toList();
        if (!notices.isEmpty() && !dismissed.contains(List.of(scene, notices))) {
            cards.add(Card.notice(String.join("\n", notices)).offering("Dismiss", () -> {
                dismissed.add(List.of(scene, notices));
                bench.code().changed();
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
                        bench.code().changed();
                    })
                    .offering("Load theirs", () -> shaders.discard(copy)));
        }
        // A missing include is a fault, with a line.
        if (bench.scene().get() instanceof ShaderScene own && own.file().equals(copy.file())) {
            copy.problem()
                    .ifPresent(problem -> cards.add(
                            copy.text().isEmpty()
                                    ? Card.problem(problem).offering("Remove", () -> shaders.remove(own))
                                    : Card.problem(problem + ". Its code is still here.")
                                            .offering("Save it", shaders::save)));
        }
    }
}
