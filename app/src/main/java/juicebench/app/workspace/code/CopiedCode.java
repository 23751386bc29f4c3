package juicebench.app.workspace.code;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import juicebench.app.preset.EditHistory;
import juicebench.app.shader.UnsavedCode;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.ShaderException;

/**
 * A built-in shader, edited as a copy that is part of the preset. Text that does not compile cannot go there, so it is
 * kept aside, for whenever the code that it was typed over is in force.
 */
final class CopiedCode implements LiveCode {
    private final Supplier<EditHistory> history;
    private final ShaderParams original;
    private final OpenCode owner;
    private final Recompiler recompiler;
    private String base = "";
    private String text = "";
    private Optional<ShaderException> fault = Optional.empty();

    CopiedCode(ShaderParams original, Supplier<EditHistory> history, Recompiler recompiler, OpenCode owner) {
        this.original = original;
        this.history = history;
        this.recompiler = recompiler;
        this.owner = owner;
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
        String inForce = history.get().current().shader(original).shader().source();
        if (!inForce.equals(base)) {
            recompiler.cancel();
            base = inForce;
            text = owner.unsaved().load(key()).map(UnsavedCode.Edit::text).orElse(base);
            fault = Optional.empty();
            if (!text.equals(base)) {
                recompile();
            }
        }
    }

    void useBuiltIn() {
        forgetTyping();
        history.get().edit(original.slot(), history.get().current().running(original, original.shader(), true));
        recompiler.cancel();
        text = base;
        fault = Optional.empty();
        owner.changed();
    }

    private void type(String edited) {
        text = edited;
        owner.unsaved().keep(key(), new UnsavedCode.Edit(base, text));
        recompile();
        owner.changed();
    }

    private void recompile() {
        String typed = text;
        recompiler.request(() -> original.parseCopy(typed), outcome -> {
            fault = outcome.fault();
            outcome.shader().ifPresent(shader -> {
                forgetTyping();
                base = typed;
                history.get().editCode(original, shader);
            });
            owner.changed();
        });
    }

    private void forgetTyping() {
        owner.unsaved().keep(key(), new UnsavedCode.Edit(base, base));
    }

    private String key() {
        return String.join("\n", history.get().current().scene().key(), original.slot(), base);
    }
}
