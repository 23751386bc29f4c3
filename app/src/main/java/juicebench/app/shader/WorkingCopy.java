package juicebench.app.shader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ShaderFiles;
import org.apache.commons.lang3.StringUtils;

/** A file of code as the editor has it, beside what the disk has. Neither side ever silently replaces the other's edits. */
public final class WorkingCopy {
    // What a decoder puts in the place of bytes that it cannot read.
    private static final String UNDECODED = "\uFFFD";

    private final Path file;
    private final UnsavedCode unsaved;
    private String base = "";
    private String text = "";
    private Optional<String> theirs = Optional.empty();
    private Optional<String> problem = Optional.empty();

    /** With the edits that were left unsaved last time. */
    public WorkingCopy(Path file, UnsavedCode unsaved) {
        this.file = file;
        this.unsaved = unsaved;
        unsaved.load(file.toString()).ifPresent(edit -> {
            base = edit.base();
            text = edit.text();
        });
        reload();
    }

    public Path file() {
        return file;
    }

    public String text() {
        return text;
    }

    public boolean isEdited() {
        return !text.equals(base);
    }

    /** Whether the file has also changed, to something else. */
    public boolean hasConflict() {
        return theirs.isPresent();
    }

    /** Why the file cannot be read just now. The text stays as it last was. */
    public Optional<String> problem() {
        return problem;
    }

    public void type(String edited) {
        text = edited;
        if (theirs.filter(edited::equals).isPresent()) {
            keepMine();
        }
        remember();
    }

    /** Looks at the disk. Returns whether the text has changed. */
    public boolean reload() {
        String before = text;
        try {
            String onDisk = ShaderFiles.text(file);
            problem = Optional.empty();
            theirs = Optional.of(onDisk).filter(other -> isEdited() && !other.equals(base) && !other.equals(text));
            if (theirs.isEmpty() && !onDisk.equals(base)) {
                boolean hadEdits = isEdited();
                base = onDisk;
                text = onDisk;
                if (hadEdits) {
                    remember();
                }
            }
        } catch (BadInputException e) {
            problem = Optional.of(String.valueOf(e.getMessage()));
        }
        return !text.equals(before);
    }

    /** Settles a conflict. The file stays as it is until the next save. */
    public void keepMine() {
        base = theirs.orElse(base);
        theirs = Optional.empty();
        remember();
    }

    /** Goes back to what the file has, once the edits are safe in a new folder in {@code trash}. Returns where they are. */
    public Path discardInto(Path trash) throws IOException {
        Path kept = Files.createTempDirectory(Files.createDirectories(trash), "code-")
                .resolve(file.getFileName());
        ShaderWriter.write(kept, text);
        keepMine();
        type(base);
        return kept;
    }

    /** Returns false, and writes nothing, if the file has changed and the user has not agreed to replace that. */
    public boolean save(BooleanSupplier mayReplace) throws IOException {
        reload();
        if (text.contains(UNDECODED)) {
            throw new IOException(
                    file + " was not saved: line "
                            + (1 + StringUtils.countMatches(StringUtils.substringBefore(text, UNDECODED), '\n'))
                            + " has letters that are not UTF-8, which saving would destroy. Type them again, or convert the file to UTF-8.");
        }
        boolean unreadable = problem.isPresent() && Files.exists(file);
        if ((hasConflict() || unreadable) && !mayReplace.getAsBoolean()) {
            return false;
        }
        ShaderWriter.write(file, text);
        base = text;
        remember();
        reload();
        return true;
    }

    private void remember() {
        unsaved.keep(file.toString(), new UnsavedCode.Edit(base, text));
    }
}
