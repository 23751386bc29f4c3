package juicebench.app.ui;

import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import juicebench.app.Fixtures;
import juicebench.app.preset.OpenRequest;
import juicebench.app.ui.desktop.Dialogs;
import juicebench.app.ui.sheet.ParamSheets;
import juicebench.app.ui.shell.StyleCacheLimit;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.Catalogue;
import org.junit.jupiter.api.Test;

/** What the window keeps does not grow with the time that it has been open. */
class KeptMemoryTest extends WindowTest {
    @Test
    void computedStylesAreGivenUpPastALimitAndTheWindowLooksTheSame() {
        Pane root = onFx(() -> (Pane) app.stage.getScene().getRoot());
        Object look = onFx(root::getBackground);
        int grown = onFx(() -> {
            List<Region> passing = IntStream.rangeClosed(0, StyleCacheLimit.MOST_ENTRIES)
                    .mapToObj(number -> {
                        Region node = new Region();
                        node.setStyle("-fx-padding: " + number);
                        return node;
                    })
                    .toList();
            Pane holder = new Pane(passing.toArray(Region[]::new));
            root.getChildren().add(holder);
            holder.applyCss();
            root.getChildren().remove(holder);
            return StyleCacheLimit.entriesOf(root.getScene());
        });
        assertThat(grown).isGreaterThan(StyleCacheLimit.MOST_ENTRIES);

        Fixtures.eventually(() -> assertThat(onFx(() -> StyleCacheLimit.entriesOf(root.getScene())))
                .isLessThan(StyleCacheLimit.MOST_ENTRIES));
        onFx(() -> {
            root.getStyleClass().add("restyled");
            root.applyCss();
        });
        assertThat(onFx(root::getBackground)).isNotNull().isEqualTo(look);
    }

    /** JavaFX never frees such a picture once its pane is thrown away, as each dialog's and each old sheet's is. */
    @Test
    void noScrollPaneKeepsAPictureOfItsContent() {
        ScrollPane inDialog = onFx(() -> new ScrollPane(new Label("A change")));
        Platform.runLater(() -> new Dialogs(app.stage).confirm("Apply?", inDialog, "Apply"));
        app.find(".dialog-pane .viewport", Node.class);

        List<Node> viewports = onFx(() -> javafx.stage.Window.getWindows().stream()
                .flatMap(window -> window.getScene().getRoot().lookupAll(".scroll-pane > .viewport").stream())
                .toList());
        onFx(() -> inDialog.getScene().getWindow().hide());

        assertThat(viewports).anyMatch(viewport -> inDialog.equals(viewport.getParent()));
        assertThat(viewports).hasSizeGreaterThan(2).noneMatch(Node::isCache);
    }

    @Test
    void onlySoManySheetsAreKept() throws IOException {
        Workspace workspace = app.window.workspace();
        for (int number = 0; number <= ParamSheets.MOST_KEPT; number++) {
            Path file = Files.writeString(
                    folder.resolve(number + ".tscn"), "[gd_scene format=3]\n[node name=\"A\" type=\"Node2D\"]\n");
            onFx(() -> {
                workspace.notices.attempt(() -> workspace.documents.open(OpenRequest.ofFile(file)));
                return null;
            });
        }
        assertThat(onFx(() -> app.stage.getScene().getRoot().lookupAll("ParamSheet")))
                .hasSize(ParamSheets.MOST_KEPT);

        onFx(() -> workspace.documents.open(Catalogue.find(sceneId()).orElseThrow()));
        assertThat(app.rowPlaces()).isNotEmpty();
    }
}
