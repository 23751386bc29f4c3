package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import juicebench.app.Fixtures;
import juicebench.app.preset.OpenRequest;
import juicebench.app.subject.TestGame;
import juicebench.app.ui.sheet.ParamSheet;
import juicebench.app.ui.shell.WindowSize;
import juicebench.app.workspace.Workspace;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Vec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The layout at the window's least size, where room runs short first. */
class SmallWindowTest extends WindowTest {
    @Override
    String sceneId() {
        return "squirmer";
    }

    @BeforeEach
    void shrink() {
        Dimension2D least = WindowSize.fitting(new Rectangle2D(0, 0, 4000, 4000), 0, 0);
        // The window sets its least size a moment after it opens, which would undo a shrink that came first.
        eventually(() -> assertThat(onFx(app.stage::getMinHeight)).isEqualTo(least.getHeight()));
        onFx(() -> {
            app.window.workspace().playback.playing.set(false);
            app.stage.setMinWidth(0);
            app.stage.setMinHeight(0);
            app.stage.setWidth(least.getWidth());
            // Less a title bar.
            app.stage.setHeight(least.getHeight() - 32);
        });
        eventually(() -> assertThat(app.bounds(".status-bar").getMaxY()).isEqualTo(least.getHeight() - 32));
    }

    @Test
    void artIsChosenByKeysAndCardsMoveNoRowOfAScrolledSheet() throws IOException {
        assertWithin("#inspector", "#use-art");
        app.nextFile = Fixtures.picture(folder.resolve("head.png"), 0xff22cc44);
        app.shortcut(KeyCode.M);
        app.find("#use-art-head", Node.class);
        app.robot.push(KeyCode.DOWN).push(KeyCode.ENTER);
        eventually(() -> assertThat(app.value("head")).isEqualTo(new Art.Own(app.nextFile)));
        eventually(() -> assertWithin(WindowDriver.SHEET, "#row-head .picture-editor"));
        app.awaitSheet();

        ScrollPane sheet = app.find(WindowDriver.SHEET, ScrollPane.class);
        Notices notices = app.window.workspace().notices;
        onFx(() -> sheet.setVvalue(0.5));
        Map<String, Vec> halfway = app.rowPlaces();
        onFx(() -> notices.warn("Something is wrong."));
        app.find(".problem", Node.class);
        assertThat(app.rowPlaces()).as("with a card").isEqualTo(halfway);
        onFx(() -> sheet.setVvalue(1));
        Map<String, Vec> atTheEnd = app.rowPlaces();
        app.click("Dismiss");
        assertThat(onFx(notices.problems()::get)).isEmpty();
        assertThat(app.rowPlaces()).as("without it").isEqualTo(atTheEnd).isNotEqualTo(halfway);

        for (Scene scene : Catalogue.SCENES) {
            open(scene);
            assertWithin("#inspector", "#use-art");
            MenuButton button = app.find("#use-art", MenuButton.class);
            List<String> subjects = scene.as(HasOwnArt.class).stream()
                    .flatMap(own -> own.subjects().stream())
                    .map(slot -> "use-art-" + slot.key().replace('.', '-'))
                    .toList();
            List<String> offered = onFx(() -> {
                button.show();
                button.hide();
                return button.getItems().stream()
                        .map(MenuItem::getId)
                        .filter(Objects::nonNull)
                        .toList();
            });
            assertThat(offered).as(scene.id()).isNotEmpty();
            assertThat(offered.subList(0, subjects.size())).containsExactlyInAnyOrderElementsOf(subjects);
            assertSegmentsAreWholeAndEven();
        }
    }

    @Test
    void theSidebarHoldsAllAndTheTabsStayFolded() throws IOException {
        Workspace workspace = app.window.workspace();
        Path game = TestGame.copyTo(folder.resolve("game"));
        onFx(() -> workspace.notices.attempt(() -> {
            workspace.stack.openScene();
            workspace.presets.duplicate();
            workspace.documents.open(OpenRequest.ofFile(game.resolve("moving.tscn")));
            workspace.playback.playing.set(false);
        }));
        assertSegmentsAreWholeAndEven();
        assertAllInSidebar("#add-shader", "Original copy", "moving");
        onFx(() -> workspace.notices.attempt(() -> workspace.project.open(game)));
        assertAllInSidebar("#add-shader", "Original copy", "moving", "#project-search", "boss.tscn", "curved.tscn");
        assertThat(app.bounds("#viewport").getWidth()).isGreaterThan(480);

        double before = app.bounds("#viewport").getHeight();
        app.click("#fold");
        eventually(() -> assertThat(app.bounds("#viewport").getHeight()).isGreaterThan(before + 100));
        app.click("Original copy");
        eventually(() -> assertThat(app.text("#preset")).isEqualTo("Original copy"));
        assertThat(app.bounds("#info").getHeight()).isLessThan(30);
        app.click("Timeline");
        app.find("#lanes", Node.class);
        app.click("Leaf sway");
        eventually(() -> assertThat(app.bounds("#info").getHeight()).isLessThan(30));
        app.restart();
        assertThat(app.bounds("#info").getHeight()).isLessThan(30);
        app.robot.push(KeyCode.F1);
        eventually(() -> assertThat(app.bounds("#info").getHeight()).isGreaterThan(100));
        app.find(".explanation", Node.class);
    }

    private void open(Scene scene) {
        onFx(() -> {
            app.window.workspace().documents.open(scene);
            app.window.workspace().playback.playing.set(false);
        });
    }

    private void assertAllInSidebar(String... parts) {
        Stream.concat(Catalogue.SCENES.stream().map(scene -> scene.about().title()), Stream.of(parts))
                .forEach(part -> eventually(() -> {
                    Node sidebar = app.find("#sidebar", Node.class);
                    Optional<Bounds> place = onFx(() -> app.robot.from(sidebar).lookup(part).queryAll().stream()
                            .filter(WindowDriver::isShown)
                            .findFirst()
                            .map(node -> node.localToScreen(node.getLayoutBounds())));
                    assertThat(place).as(part).get().matches(app.bounds("#sidebar")::contains);
                }));
        assertThat(app.bounds("#sidebar").getMaxY())
                .isEqualTo(app.bounds(".status-bar").getMinY());
    }

    private void assertWithin(String outer, String inner) {
        assertThat(app.bounds(inner)).as(inner).matches(app.bounds(outer)::contains);
    }

    /** Each button shows all of its name, and they stand in full columns. */
    private void assertSegmentsAreWholeAndEven() {
        ParamSheet sheet = app.find(WindowDriver.SHEET, ParamSheet.class);
        onFx(() -> sheet.lookupAll(".titled-pane").stream()
                .filter(Node::isVisible)
                .forEach(group -> ((TitledPane) group).setExpanded(true)));
        onFx(() -> sheet.scrollTo(0));
        double before;
        do {
            app.rowPlaces();
            assertSegmentsAreWholeAndEvenIn(sheet);
            before = onFx(sheet::offset);
            onFx(() -> {
                sheet.scrollTo(sheet.offset() + sheet.getHeight());
                sheet.layout();
            });
        } while (onFx(sheet::offset) > before);
    }

    private static void assertSegmentsAreWholeAndEvenIn(Node sheet) {
        onFx(() -> sheet.lookupAll(".segments").stream()
                .filter(WindowDriver::isShown)
                .forEach(segments -> {
                    Map<List<Long>, Long> heightsOfColumns = new HashMap<>();
                    for (Node button : segments.lookupAll(".toggle-button")) {
                        assertThat(((Text) button.lookup(".text")).getText()).isEqualTo(((Labeled) button).getText());
                        Bounds box = button.localToScene(button.getLayoutBounds());
                        heightsOfColumns.merge(
                                List.of(Math.round(box.getMinX()), Math.round(box.getMaxX())),
                                Math.round(box.getHeight()),
                                Long::sum);
                    }
                    Region all = (Region) segments;
                    assertThat(heightsOfColumns.values())
                            .containsOnly(
                                    Math.round(all.getHeight() - all.snappedTopInset() - all.snappedBottomInset()));
                }));
    }
}
