package juicebench.scenes.godot.edit;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A file's text before and after an edit. */
public record FileChange(Path file, String before, String after) {
    private static final int LONGEST_LINE = 240;

    /** Each line that goes with a -, and each that comes with a +, under the head of its section. */
    public List<String> lines() {
        List<String> old = before.lines().toList();
        List<String> shown = new ArrayList<>();
        int lastHead = -1;
        for (AbstractDelta<String> delta :
                DiffUtils.diff(old, after.lines().toList()).getDeltas()) {
            int head = Math.max(0, delta.getSource().getPosition() - 1);
            while (head > 0 && !old.get(head).matches("\\[[a-z_]+[ \\]].*")) {
                head--;
            }
            if (head != lastHead && delta.getTarget().getLines().stream().noneMatch(line -> line.startsWith("["))) {
                shown.add("  " + old.get(head));
                lastHead = head;
            }
            delta.getSource().getLines().forEach(line -> shown.add("- " + line));
            delta.getTarget().getLines().forEach(line -> shown.add("+ " + line));
        }
        return shown.stream()
                .map(line -> StringUtils.abbreviate(line, LONGEST_LINE).stripTrailing())
                .toList();
    }
}
