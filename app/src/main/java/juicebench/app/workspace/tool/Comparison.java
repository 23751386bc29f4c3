package juicebench.app.workspace.tool;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import juicebench.app.preset.PinStore;
import juicebench.app.preset.PinStore.Pin;
import juicebench.app.preset.PresetRef;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.preset.PresetReading;
import org.apache.commons.lang3.Strings;

/** Side A of a comparison, and how the two sides are shown. Side B is the document in front. */
public final class Comparison {
    /** Each side's place in the lineup. */
    public static final int B = 0;

    public static final int A = 1;

    public enum Layout {
        SIDE_BY_SIDE,
        WIPE,
        FLIP
    }

    public final Settable<Boolean> on;
    public final Settable<Layout> layout = new Settable<>(Layout.SIDE_BY_SIDE);
    /** The share of the picture's width that A has. */
    public final Settable<Double> wipe = new Settable<>(0.5);

    /** Whether side by side shows all of each frame, however small that makes it. */
    public final Settable<Boolean> whole;

    private final Settable<Boolean> flippedToA = new Settable<>(false);
    private final Map<Scene, Pin> pins = new HashMap<>();
    private final OpenDocuments documents;
    private final PinStore store;
    private final Notices notices;
    private final Watched<Optional<Document>> sideA;

    public Comparison(
            Settable<Tool> tool, OpenDocuments documents, PinStore store, Preferences preferences, Notices notices) {
        whole = preferences.flag("compare_whole", false);
        this.store = store;
        this.documents = documents;
        this.notices = notices;
        documents.onMoved(pins::remove);
        tool.listen(() -> flippedToA.set(false));
        sideA = Watched.of(
                () -> tool.get() == Tool.COMPARE
                        ? Optional.of(documents.history().bound(restaged(), false))
                        : Optional.empty(),
                tool,
                documents.edits());
        on = Tool.COMPARE.switchOf(tool);
    }

    /** On B's seed and take, while there is a comparison. With nothing pinned, it has B's values as they were at its start. */
    public Watched<Optional<Document>> sideA() {
        return sideA;
    }

    public Watched<Boolean> flippedToA() {
        return flippedToA;
    }

    /** It also says whether the setup of B's take has overruled some of A's values. */
    public String nameOfA() {
        return pin().name() + (restaged().parts().equals(pin().document().parts()) ? "" : ", set up for this take");
    }

    public void show(Layout wanted) {
        layout.set(wanted);
        on.set(true);
    }

    /** Shows the other side alone. From another layout, that is A. */
    public void flip() {
        on.set(true);
        flippedToA.set(layout.get() != Layout.FLIP || !flippedToA.get());
        layout.set(Layout.FLIP);
    }

    public void pinCurrent() {
        repin(Pin.of(documents.current()), documents.current());
    }

    /** As it is saved, so the open one shows what the unsaved edits have done. */
    public void pinPreset(PresetRef source) throws BadInputException {
        notices.dismissOutdated();
        PresetReading reading = source.readInPlaceOf(documents.current());
        if (!reading.document().scene().equals(documents.scene().get())) {
            throw new BadInputException("\"" + source.name() + "\" is a preset of "
                    + reading.document().scene().about().title() + ", so it cannot be compared here.");
        }
        if (!reading.errors().isEmpty()) {
            notices.warn("Parts of \"" + source.name() + "\" were skipped:\n" + String.join("\n", reading.errors()));
        }
        repin(new Pin(source.name(), reading.document()), documents.current());
    }

    /** B gets A's values, and A gets B's, so nothing is lost. */
    public void swap() {
        Document b = documents.current();
        sideA.get().ifPresent(a -> repin(new Pin(documents.draft().caption(), b), b.withPartsOf(a)));
    }

    /** Changes the pinned copy, never a preset's file. */
    public void editA(Document a) {
        repin(new Pin(Strings.CS.appendIfMissing(pin().name(), " *"), a), documents.current());
    }

    /** One step of the history, which changes both sides. */
    private void repin(Pin a, Document b) {
        Pin before = pin();
        documents.history().editAlongWith(b, () -> keep(a), () -> keep(before));
        on.set(true);
    }

    private Document restaged() {
        Document b = documents.current();
        return pin().document().playing(b.take()).withSeed(b.seed());
    }

    private Pin pin() {
        Scene scene = documents.scene().get();
        if (!pins.containsKey(scene)) {
            store.load(scene)
                    .ifPresentOrElse(stored -> pins.put(scene, stored), () -> keep(Pin.of(documents.current())));
        }
        return requireNonNull(pins.get(scene));
    }

    private void keep(Pin pin) {
        pins.put(pin.document().scene(), pin);
        store.keep(pin);
    }
}
