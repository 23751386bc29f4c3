package juicebench.app.ui.stack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import juicebench.shaders.gl.Box;
import org.apache.commons.lang3.StringUtils;

/** The bars, lines and labels of a stack's timeline. Each drawing takes those of the last, since styling new ones is slow. */
final class LaneParts extends Group {
    private final Map<String, List<Region>> byStyle = new HashMap<>();
    private final Map<String, Integer> used = new HashMap<>();
    private final List<Region> drawn = new ArrayList<>();

    LaneParts() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void draw(Runnable drawing) {
        used.clear();
        drawn.clear();
        drawing.run();
        if (!getChildren().equals(drawn)) {
            getChildren().setAll(drawn);
        }
    }

    /** {@code styles} are its classes, with spaces between them. */
    Region region(String styles, Box box) {
        return take(styles, box, Region::new);
    }

    Label label(String styles, String text, Box box) {
        Label label = (Label) take(styles, box, Label::new);
        label.setMnemonicParsing(false);
        label.setText(text);
        return label;
    }

    private Region take(String styles, Box box, Supplier<Region> fresh) {
        List<Region> all = byStyle.computeIfAbsent(styles, unused -> new ArrayList<>());
        int place = used.merge(styles, 1, Integer::sum) - 1;
        if (place == all.size()) {
            all.add(fresh.get());
            all.get(place).getStyleClass().addAll(StringUtils.split(styles));
            all.get(place).setManaged(false);
        }
        Region part = all.get(place);
        part.resizeRelocate(box.x(), box.y(), box.width(), box.height());
        drawn.add(part);
        return part;
    }
}
