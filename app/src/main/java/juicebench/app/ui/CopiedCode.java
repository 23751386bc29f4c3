package juicebench.app.ui;

import java.util.List;
import java.util.Optional;
import juicebench.app.preset.EditHistory;
import juicebench.app.shader.UnsavedCode;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.ShaderException;

/**
 * A built-in shader, edited as a copy that is part of the preset. Text that does not compile cannot go there, so it is
 * kept aside, for whenever the code that it was typed over is in force.
 */
final class CopiedCode implements LiveCode {
    private final Workbench bench;
    private final Scene scene;
    private final ShaderParams original;
    private final CodeDesk desk;
    private final Recompiler recompiler;
    private String base = "";
    private String text = "";
    private Optional<ShaderException> fault = Optional.empty();

    CopiedCode(Workbench bench, Scene scene, ShaderParams original, CodeDesk desk) {
        this.bench = bench;
        this.scene = scene;
        this.original = original;
        this.desk = desk;
        recompiler = new Recompiler(bench, scene);
    }

    @Override
    public ShaderParams original() {
        return original;
    }

    @Override
    public List<Page> pages() {
        return List.of(new Page(
                original.slot(),
                original.slot(),
                text,
                Optional.of(this::type),
                !text.equals(original.shader().source())));
    }

    @Override
    public Optional<ShaderException> fault() {
        return fault;
    }

    @Override
    public void settle() {
        recompiler.finish();
    }

    @Override
    public void follow() {
        String inForce =
                original.in(bench.tuning(scene).current().values()).shader().source();
        if (!inForce.equals(base)) {
            recompiler.cancel();
            base = inForce;
            text = desk.unsaved().load(key()).map(UnsavedCode.Edit::text).orElse(base);
            fault = Optional.empty();
            if (!text.equals(base)) {
                recompile();
            }
        }
    }

    void useBuiltIn() {
        EditHistory tuning = bench.tuning(scene);
        forgetTyping();
        tuning.edit(original.slot(), tuning.current().running(original, original.shader(), true));
        recompiler.cancel();
        text = base;
        fault = Optional.empty();
        desk.changed();
    }

    private void type(String edited) {
        text = edited;
        desk.unsaved().keep(key(), new UnsavedCode.Edit(base, text));
        recompile();
        desk.changed();
    }

    private void recompile() {
        String typed = text;
        recompiler.request(() -> original.parseCopy(typed), outcome -> {
            fault = outcome.fault();
            outcome.shader().ifPresent(shader -> {
                forgetTyping();
                base = typed;
                bench.tuning(scene).editCode(original, shader);
            });
            desk.changed();
        });
    }

    private void forgetTyping() {
        desk.unsaved().keep(key(), new UnsavedCode.Edit(base, base));
    }

    private String key() {
        return String.join("\n", scene.key(), original.slot(), base);
    }
}
