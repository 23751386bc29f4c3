package juicebench.app.ui;

import static java.util.stream.Collectors.joining;
import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import juicebench.app.preset.Draft;
import juicebench.app.preset.DraftStore;
import juicebench.app.preset.OpenRequest;
import juicebench.app.ui.sheet.ParamSheet;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Vec;
import org.junit.jupiter.api.Test;

/** Only the rows near the view have controls, and nothing that a user does may show it. */
class LongSheetTest extends WindowTest {
    private static final String DISTORTION = "#row-distortion .value-field";

    @Override
    String sceneId() {
        return "screen-shake";
    }

    @Test
    void aThousandUniformsMakeOneScreenOfRowsWhichNeverJump() throws IOException {
        openShader(1000);
        assertThat(app.rowPlaces()).containsKey("row-u0").hasSizeLessThan(30);

        ParamSheet sheet = app.find(WindowDriver.SHEET, ParamSheet.class);
        onFx(() -> sheet.setVvalue(1));
        assertThat(app.rowPlaces()).containsKey("row-u999").doesNotContainKey("row-u0");
        assertThat(onFx(sheet::getVvalue)).isEqualTo(1);

        // Upwards, each new row turns out taller than the room that was kept for it, or as tall.
        for (int step = 0; step < 8; step++) {
            Map<String, Vec> expected = new HashMap<>(rowsInView());
            expected.replaceAll((row, place) -> new Vec(place.x(), place.y() + 200));
            onFx(() -> sheet.scrollTo(sheet.offset() - 200));
            assertThat(app.rowPlaces()).containsAllEntriesOf(expected).hasSizeLessThan(70);
            assertThat(rowsInView().values().stream().mapToDouble(Vec::y).min().orElseThrow())
                    .as("no gap at the top")
                    .isLessThan(app.bounds(WindowDriver.SHEET).getMinY() + 110);
        }

        eventually(() -> assertThat(onFx(sheet::isNeedsLayout)).as("at rest").isFalse());

        app.enter("#search", "u500");
        app.enter("#row-u500 .value-field", "0.25");
        assertThat(app.value("u500")).isEqualTo(0.25);
        app.robot.push(KeyCode.F6);
        assertThat(app.rowPlaces()).containsOnlyKeys("row-u500");
    }

    @Test
    void tabReachesEveryRowInOrderAndInViewAndShiftTabComesBack() throws IOException {
        openShader(40);
        List<String> all = IntStream.range(0, 40).mapToObj(i -> "row-u" + i).toList();
        ParamSheet sheet = app.find(WindowDriver.SHEET, ParamSheet.class);
        app.robot.push(KeyCode.F6);
        assertThat(rowsReachedUpTo("row-u39", false)).isEqualTo(all);
        assertThat(rowsReachedUpTo("row-u0", true)).containsAll(all.subList(0, 39));

        // The keyboard goes on from where it is, though that has been scrolled far away.
        onFx(() -> sheet.setVvalue(1));
        assertThat(rowsReachedUpTo("row-u2", false)).endsWith("row-u1", "row-u2");
        onFx(() -> sheet.setVvalue(1));
        app.robot.push(KeyCode.F6);
        eventually(() -> assertThat(rowsInView()).containsKey("row-u0"));
    }

    @Test
    void aFirstVisitShowsAndEditsTheDraftThatIsThenOnDisk() {
        Scene sway = Catalogue.find("leaf-sway").orElseThrow();
        Draft opening = Draft.opening(sway);
        ScalarParam distortion =
                (ScalarParam) Document.defaults(sway).param("distortion").orElseThrow();
        try (DraftStore anotherWindow = new DraftStore(app.home, warning -> {})) {
            anotherWindow.keep(opening.with(opening.current().with(distortion, 0.4)));
        }

        app.click("Leaf sway");
        assertThat(app.text(DISTORTION)).isEqualTo("0.4");
        app.click("#row-distortion #reset");
        assertThat(app.value("distortion")).isEqualTo(0.15);
        app.shortcut(KeyCode.Z);
        assertThat(app.text(DISTORTION)).isEqualTo("0.4");
    }

    @Test
    void aSearchLeavesHiddenSheetsAloneAndEndsWithItsScene() {
        Map<String, Vec> shake = app.rowPlaces();
        app.click("Leaf sway");
        Map<String, Vec> sway = app.rowPlaces();
        app.enter("#search", "distortion");
        assertThat(app.rowPlaces()).containsKey("row-distortion").doesNotContainKey("row-leaves");
        assertThat(onFx(() -> app.stage.getScene().getRoot().lookupAll(".row").size()))
                .isEqualTo(shake.size() + app.rowPlaces().size());

        app.click("Screen shake");
        assertThat(app.rowPlaces()).isEqualTo(shake);
        app.click("Leaf sway");
        assertThat(app.rowPlaces()).isEqualTo(sway);
    }

    /** Its rows are of several heights. */
    private void openShader(int uniforms) throws IOException {
        List<String> types = List.of("float", "vec4", "bool", "vec2", "float");
        Path file = Files.writeString(
                folder.resolve("long.gdshader"),
                IntStream.range(0, uniforms)
                        .mapToObj(i -> "uniform " + types.get(i % types.size()) + " u" + i + ";\n")
                        .collect(joining("", "shader_type canvas_item;\n", "")));
        Workspace workspace = app.window.workspace();
        onFx(() -> workspace.notices.attempt(() -> {
            workspace.documents.open(OpenRequest.ofFile(file));
            workspace.playback.playing.set(false);
        }));
    }

    private Map<String, Vec> rowsInView() {
        Map<String, Vec> rows = new HashMap<>(app.rowPlaces());
        Bounds view = app.bounds(WindowDriver.SHEET);
        rows.values().removeIf(place -> !view.contains(place.x(), place.y()));
        return rows;
    }

    /** With no frame between the keys, as when one is held down. */
    private List<String> rowsReachedUpTo(String last, boolean backwards) {
        Node sheet = app.find(WindowDriver.SHEET, Node.class);
        return onFx(() -> {
            javafx.scene.Scene window = app.stage.getScene();
            Set<String> reached = new LinkedHashSet<>();
            while (!reached.contains(last) && sheet.isFocusWithin()) {
                Event.fireEvent(
                        window.getFocusOwner(),
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, backwards, false, false, false));
                window.getRoot().layout();
                Node focused = window.getFocusOwner();
                Bounds place = focused.localToScene(focused.getLayoutBounds());
                assertThat(sheet.localToScene(sheet.getLayoutBounds()).contains(place.getCenterX(), place.getCenterY()))
                        .as("in view, after " + reached)
                        .isTrue();
                Stream.iterate(focused, Objects::nonNull, Node::getParent)
                        .filter(node -> node.getStyleClass().contains("row"))
                        .forEach(row -> reached.add(row.getId()));
            }
            return new ArrayList<>(reached);
        });
    }
}
