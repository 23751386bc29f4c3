package juicebench.app.ui.widget;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Files dragged in from the desktop. */
public final class FileDrop {
    private static final PseudoClass TARGETED = PseudoClass.getPseudoClass("targeted");

    private FileDrop() {}

    /** The first, if there are several. */
    public static Optional<Path> fileIn(DragEvent event) {
        return event.getDragboard().hasFiles()
                ? event.getDragboard().getFiles().stream().findFirst().map(File::toPath)
                : Optional.empty();
    }

    /** Takes those of several files that are {@code wanted}, and leaves a drag with none of them to others. */
    public static void acceptAll(Node target, Predicate<Path> wanted, Consumer<List<Path>> then) {
        listen(target::addEventFilter, wanted, then);
    }

    /** The same, for a drop that nothing inside {@code target} has taken. */
    public static void acceptUnclaimed(Node target, Predicate<Path> wanted, Consumer<List<Path>> then) {
        listen(target::addEventHandler, wanted, then);
    }

    private static void listen(
            BiConsumer<EventType<DragEvent>, EventHandler<DragEvent>> add,
            Predicate<Path> wanted,
            Consumer<List<Path>> then) {
        Function<DragEvent, List<Path>> files = event -> event.getDragboard().hasFiles()
                ? event.getDragboard().getFiles().stream()
                        .map(File::toPath)
                        .filter(wanted)
                        .toList()
                : List.of();
        add.accept(DragEvent.DRAG_OVER, event -> {
            if (!files.apply(event).isEmpty()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        add.accept(DragEvent.DRAG_DROPPED, event -> {
            List<Path> dropped = files.apply(event);
            if (!dropped.isEmpty()) {
                event.setDropCompleted(true);
                event.consume();
                Platform.runLater(() -> then.accept(dropped));
            }
        });
    }

    public static void accept(Node target, Consumer<Path> then) {
        target.setOnDragOver(event -> fileIn(event).ifPresent(file -> event.acceptTransferModes(TransferMode.COPY)));
        target.setOnDragEntered(
                event -> target.pseudoClassStateChanged(TARGETED, fileIn(event).isPresent()));
        target.setOnDragExited(event -> target.pseudoClassStateChanged(TARGETED, false));
        target.setOnDragDropped(event -> {
            Optional<Path> file = fileIn(event);
            event.setDropCompleted(file.isPresent());
            event.consume();
            file.ifPresent(then);
        });
    }
}
