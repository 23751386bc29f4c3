package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.IntBuffer;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Polyline;
import juicebench.app.Fixtures;
import juicebench.app.engine.LiveFrame;
import juicebench.app.preset.PresetRef;
import juicebench.app.ui.plot.Lane;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Vec;
import org.junit.jupiter.api.Test;

class CompareTest extends WindowTest {
    private static final String DISTORTION = "#row-distortion";

    @Test
    void eachLayoutShowsEachSidesOwnRenderAndTheSheetCopiesValuesAcross() {
        assertThat(onFx(() -> app.robot.lookup(".tool-strip").queryAll().stream()
                        .filter(Node::isVisible)
                        .count()))
                .isZero();
        app.enter(DISTORTION + " .value-field", "0.058");
        Document pinned = app.draft().current();
        Map<String, Vec> rows = app.rowPlaces();
        Bounds alone = app.bounds("#picture-0");
        app.click("#compare");
        app.enter(DISTORTION + " .value-field", "0.3");
        assertThat(app.rowPlaces()).as("with A's value").isEqualTo(rows);
        int tick = app.scrubTo(0.2);
        eventually(() -> assertThat(List.of(app.bounds("#picture-1"), app.bounds("#picture-0")))
                .allSatisfy(side -> {
                    assertThat(side.getHeight()).isEqualTo(alone.getHeight());
                    assertThat(side.getWidth()).isGreaterThanOrEqualTo(alone.getWidth() / 2);
                }));
        assertTagIsAbove("a", 1);
        assertTagIsAbove("b", 0);
        app.click("#whole");
        eventually(
                () -> assertThat(app.lastFrame.pictures()).allMatch(picture -> picture.height() < alone.getHeight()));
        IntBuffer a = Fixtures.exactly(pinned, tick).pixels();
        IntBuffer b =
                Fixtures.exactly(pinned.with(Fixtures.DISTORTION, 0.3), tick).pixels();
        assertThat(List.of(app.pixels(1).pixels(), app.pixels(0).pixels()))
                .containsExactly(a, b)
                .doesNotHaveDuplicates();
        assertThat(app.bounds("#picture-1").getMaxX())
                .isEqualTo(app.bounds("#picture-0").getMinX());

        app.click("Wipe");
        app.drag("#wipe", -200, 0);
        assertTagIsAbove("a", 0);
        assertTagIsAbove("b", 0);
        Bounds whole = app.bounds("#picture-0");
        assertThat(app.bounds("#picture-1").getMinX()).isEqualTo(whole.getMinX());
        assertThat(app.bounds("#picture-1").getMaxX()).isCloseTo(whole.getCenterX() - 200, within(2.0));

        app.robot.push(KeyCode.B);
        eventually(() -> assertThat(app.lastFrame.pictures())
                .extracting(LiveFrame.Picture::place)
                .containsExactly(1));
        assertThat(app.pixels(1).pixels()).isEqualTo(a);
        assertTagIsAbove("a", 1);
        app.robot.push(KeyCode.B);
        assertThat(app.pixels(0).pixels()).isEqualTo(b);

        assertThat(app.text("#name-distortion .side-a-value")).isEqualTo("A: 0.058 UV");
        assertThat(app.text("#differences")).isEqualTo("1 value differs");
        app.click("#swap");
        assertThat(app.value("distortion")).isEqualTo(0.058);
        app.shortcut(KeyCode.Z);
        assertThat(List.of(app.value("distortion"), app.text("#name-distortion .side-a-value")))
                .containsExactly(0.3, "A: 0.058 UV");
        app.shortcut(KeyCode.Y);
        app.click("#name-distortion #from-a");
        assertThat(app.value("distortion")).isEqualTo(0.3);
        app.enter(DISTORTION + " .value-field", "0.1");
        app.click("#name-distortion #to-a");
        eventually(() -> assertThat(app.lastFrame.lineup().others().get(0).get(Fixtures.DISTORTION))
                .isEqualTo(0.1));

        app.click("#side-a");
        app.click("Gale");
        Document gale = new PresetRef.Factory(Fixtures.LEAF_SWAY, "Gale").read().document();
        eventually(() -> assertThat(app.lastFrame.lineup().others())
                .extracting(Document::parts)
                .containsExactly(gale.parts()));
        assertThat(app.value("distortion")).isEqualTo(0.1);

        app.click(DISTORTION + " .slider");
        app.robot.push(KeyCode.ESCAPE);
        eventually(() -> assertThat(app.lastFrame.lineup().others()).isEmpty());

        app.click("#compare");
        app.click("Side by side");
        app.click("#whole");
        app.enter("#search", "foot");
        app.enter("#row-foot .value-field", "400");
        eventually(
                () -> assertThat(onFx(() -> app.window.viewport().panes().get().part()))
                        .as("the view follows the tree")
                        .matches(part -> part.width() < 300 && part.contains(330, 135) && part.contains(470, 135)));
        assertThat(onFx(() -> app.window.viewport().panes().get().firstPart()))
                .as("and A's stays with its own")
                .matches(part -> part.contains(200, 135) && part.contains(280, 135));
    }

    @Test
    void plotsOpenOnTheScenesOwnProbesAndDrawAOverB() {
        app.click("Screen shake");
        app.click("#compare");
        app.enter("#row-noise-strength .value-field", "120");
        app.click("Plots");
        app.find("#plot-offset_x .envelope", Node.class);
        app.click("#probe-strength");

        // Each hit's first tick leaves eleven twelfths of the strength: 110 for B, and half of that for A.
        eventually(() -> assertThat(app.text("#plot-strength .scale")).isEqualTo("110"));
        assertThat(heightOf("#plot-strength .trace.side-a"))
                .isCloseTo(heightOf("#plot-strength .trace.side-b") / 2, within(1e-6));
        app.robot.clickOn(app.along("#chart", 0.41));
        int tick = app.awaitPlayhead();
        assertThat(tick).isBetween(121, 150);
        eventually(() -> assertThat(app.text("#plot-strength .label.side-b"))
                .isEqualTo("B " + Lane.spell(120 * Math.pow(11.0 / 12, tick - 120))));
        assertThat(app.bounds("#chart .playhead").getMinX())
                .isCloseTo(app.along("#chart", 0.41).getX(), within(3.0));
    }

    private void assertTagIsAbove(String side, int place) {
        Bounds tag = app.bounds("#viewport .tag-" + side);
        assertThat(tag.getMaxY())
                .isLessThanOrEqualTo(app.bounds("#picture-" + place).getMinY());
        assertThat(tag.getMinY()).isGreaterThanOrEqualTo(app.bounds("#viewport").getMinY());
    }

    private double heightOf(String line) {
        List<Double> points = onFx(
                () -> List.copyOf(app.robot.lookup(line).queryAs(Polyline.class).getPoints()));
        DoubleSummaryStatistics ys = IntStream.range(0, points.size() / 2)
                .mapToDouble(i -> points.get(2 * i + 1))
                .summaryStatistics();
        return ys.getMax() - ys.getMin();
    }
}
