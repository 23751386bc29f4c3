package juicebench.app.ui;

import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.Preset;
import juicebench.scenes.document.Scene;

/** Side A of a comparison, and how the two sides are shown. Side B is whatever is in the sheet. */
final class Comparison {
    /** Each side's place in the cast. */
    static final int B = 0;

    static final int A = 1;

    enum Layout {
        SIDE_BY_SIDE,
        WIPE,
        FLIP
    }

    private record Pin(String name, Preset preset) {}

    final ObjectProperty<Layout> layout = new SimpleObjectProperty<>(Layout.SIDE_BY_SIDE);
    /** The share of the picture's width that A has. */
    final DoubleProperty wipe = new SimpleDoubleProperty(0.5);

    final BooleanProperty flippedToA = new SimpleBooleanProperty();

    private final Map<Scene, Pin> pins = new HashMap<>();

    /** One step of the tuning's history, in which A becomes {@code a} and the sheet gets {@code b}. */
    void pin(EditHistory tuning, String name, Preset a, Preset b) {
        Pin before = pinFor(tuning.current());
        tuning.editAlongWith(b, () -> pins.put(a.scene(), new Pin(name, a)), () -> pins.put(a.scene(), before));
    }

    /** A, put on the seed and take of {@code b}. With nothing pinned, it is {@code b}'s values from now on. */
    Preset against(Preset b) {
        return pinFor(b).preset().playing(b.take()).withSeed(b.seed());
    }

    String nameAgainst(Preset b) {
        return pinFor(b).name();
    }

    /** Whether the setup of B's take has overruled some of A's values. */
    boolean isRestaged(Preset b) {
        return !against(b).values().equals(pinFor(b).preset().values());
    }

    /** Changes the pinned copy, never a preset's file. */
    void edit(EditHistory tuning, Preset a) {
        pin(tuning, nameAgainst(a).replaceFirst("( \\*)?$", " *"), a, tuning.current());
    }

    /** Shows the other side alone. From another layout, that is A. */
    void flip() {
        flippedToA.set(layout.get() != Layout.FLIP || !flippedToA.get());
        layout.set(Layout.FLIP);
    }

    private Pin pinFor(Preset b) {
        return pins.computeIfAbsent(b.scene(), unused -> new Pin("Pinned values", b));
    }
}
