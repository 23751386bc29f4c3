package juicebench.app.workspace.code;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.app.preset.EditHistory;
import juicebench.app.shader.WorkingCopy;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.ShaderException;

/** A user's shader file and its includes, kept running as they are typed in or saved from elsewhere. */
final class FileCode implements LiveCode {
    private final Path file;
    private final ShaderParams original;
    private final Supplier<EditHistory> history;
    private final OpenCode owner;
    private final Recompiler recompiler;
    private List<WorkingCopy> files;
    private Optional<ShaderException> fault = Optional.empty();
    private List<Object> compiledFor = List.of();

    FileCode(Path file, ShaderParams original, Supplier<EditHistory> history, Recompiler recompiler, OpenCode owner) {
        this.file = file;
        this.original = original;
        this.history = history;
        this.recompiler = recompiler;
        this.owner = owner;
        files = List.of(owner.copyOf(file));
    }

    @Override
    public ShaderParams original() {
        return original;
    }

    /** The shader, and then each file that it asks for, whether or not that is there. */
    List<WorkingCopy> files() {
        return files;
    }

    @Override
    public List<Page> pages() {
        return files.stream()
                .filter(copy -> copy.equals(files.get(0)) || copy.problem().isEmpty() || copy.isEdited())
                .map(copy -> new Page(
                        copy.file().toString(),
                        String.valueOf(copy.file().getFileName()),
                        copy.text(),
                        Optional.of(text -> {
                            copy.type(text);
                            owner.changed();
                        }),
                        copy.isEdited()))
                .toList();
    }

    @Override
    public Optional<ShaderException> fault() {
        // A file that was never read has no line to blame.
        return fault.filter(unused ->
                files.get(0).problem().isEmpty() || !files.get(0).text().isEmpty());
    }

    @Override
    public void settle() {
        recompiler.finish();
    }

    @Override
    public void follow() {
        List<Object> causes = List.of(
                files.stream().map(copy -> List.of(copy.text(), copy.problem())).toList(),
                history.get().current().askedGeneration(),
                recompiler.isHeld());
        if (!causes.equals(compiledFor)) {
            compiledFor = causes;
            recompile();
        }
    }

    private void recompile() {
        String text = files.get(0).text();
        Map<Path, String> typed = files.stream()
                .filter(WorkingCopy::isEdited)
                .collect(Collectors.toMap(WorkingCopy::file, WorkingCopy::text));
        Set<Path> asked = new LinkedHashSet<>(List.of(file));
        recompiler.request(
                () -> ShaderFiles.parse(file, text, included -> {
                    asked.add(included);
                    return Optional.ofNullable(typed.get(included));
                }),
                outcome -> {
                    // A fault hides the includes after it, and one of those may be open in the editor.
                    files = Stream.concat(
                                    asked.stream().map(owner::copyOf),
                                    files.stream()
                                            .filter(copy -> copy.isEdited()
                                                    || (outcome.fault().isPresent()
                                                            && copy.problem().isEmpty())))
                            .distinct()
                            .toList();
                    fault = outcome.fault();
                    outcome.shader().ifPresent(shader -> history.get().useCode(original, shader));
                    owner.changed();
                });
    }
}
