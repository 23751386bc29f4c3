package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import juicebench.app.preset.Draft;
import juicebench.app.preset.DraftStore;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.ScalarParam;
import org.junit.jupiter.api.Test;

class PreparedSheetsTest extends WindowTest {
    private static final String DISTORTION = "#row-distortion .value-field";

    @Override
    String sceneId() {
        return "screen-shake";
    }

    @Test
    void aPreparedSheetShowsAndEditsTheDraftThatIsOnDiskAtTheFirstVisit() {
        onFx(app.window::prepareSheets);
        eventually(() -> assertThat(anywhere(DISTORTION)).isNotEmpty());
        Node prepared = anywhere(DISTORTION).get(0);
        Scene sway = Catalogue.find("leaf-sway").orElseThrow();
        Draft opening = Draft.opening(sway);
        try (DraftStore anotherWindow = new DraftStore(app.home, warning -> {})) {
            anotherWindow.keep(opening.with(opening.current()
                    .with(
                            (ScalarParam)
                                    Document.defaults(sway).param("distortion").orElseThrow(),
                            0.4)));
        }

        app.click("Leaf sway");
        assertThat(app.find(DISTORTION, Node.class)).isSameAs(prepared);
        assertThat(app.text(DISTORTION)).isEqualTo("0.4");
        app.click("#row-distortion #reset");
        assertThat(app.value("distortion")).isEqualTo(0.15);
        app.shortcut(KeyCode.Z);
        assertThat(app.text(DISTORTION)).isEqualTo("0.4");
    }

    @Test
    void aSheetThatIsOpenedHalfMadeHasTheSameRowsAsAnyOther() {
        app.click("Noodlebonk");
        List<String> whole = shownRows();
        app.click("Screen shake");
        app.restart();

        onFx(() -> {
            Workspace workspace = app.window.workspace();
            app.window.prepareSheets();
            app.stage.getScene().addPostLayoutPulseListener(() -> {
                if (app.stage.getScene().lookup("#" + whole.get(0)) != null) {
                    workspace.documents.open(Catalogue.find("noodlebonk").orElseThrow());
                }
            });
        });

        eventually(() -> assertThat(shownRows()).hasSizeGreaterThan(1).isEqualTo(whole));
    }

    @Test
    void aSearchLeavesHiddenSheetsAloneAndEndsWithItsScene() {
        List<String> shake = shownRows();
        app.click("Leaf sway");
        List<String> sway = shownRows();
        app.enter("#search", "distortion");
        assertThat(shownRows()).contains("row-distortion").doesNotContain("row-leaves");
        assertThat(anywhere(".row")).hasSize(shake.size() + shownRows().size());

        app.click("Screen shake");
        assertThat(shownRows()).isEqualTo(shake);
        app.click("Leaf sway");
        assertThat(shownRows()).isEqualTo(sway);
    }

    private List<Node> anywhere(String selector) {
        return onFx(() -> List.copyOf(app.stage.getScene().getRoot().lookupAll(selector)));
    }

    private List<String> shownRows() {
        Node sheet = app.find(".sheet", Node.class);
        return onFx(() -> {
            sheet.applyCss();
            return sheet.lookupAll(".row").stream()
                    .filter(row -> Stream.iterate(row, Objects::nonNull, Node::getParent)
                            .allMatch(Node::isVisible))
                    .sorted(Comparator.comparingDouble(
                            row -> row.localToScene(0, 0).getY()))
                    .map(Node::getId)
                    .toList();
        });
    }
}
