package juicebench.app.ui.plot;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.engine.LiveFrame;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.play.ProbeHistory;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Plot;
import juicebench.scenes.document.Scene;
import juicebench.scenes.playback.LoopRange;

/** The Plots tab: the scene's probes to choose from, and the chosen ones against time. Hidden, it does no work. */
public final class PlotsView extends HBox {
    // While playing, lines and numbers are redrawn only this often, in frames.
    private static final int FRAMES_PER_UPDATE = 6;
    private final OpenDocuments documents;
    private final Comparison comparison;
    private final Playback playback;
    private final Timeline timeline;
    private final Watched<Boolean> shown;
    private final ProbeHistory history;
    private final Chart chart;
    private final VBox choices = new VBox();
    private final Map<Scene, Set<String>> chosen = new HashMap<>();
    private final Map<Plot, Lane> lanes = new LinkedHashMap<>();
    private List<Object> listed = List.of();
    private int sides = 1;
    private int frames;

    public PlotsView(
            OpenDocuments documents,
            Comparison comparison,
            Playback playback,
            ProbeHistory history,
            Timeline timeline,
            Watched<Boolean> shown) {
        this.documents = documents;
        this.comparison = comparison;
        this.playback = playback;
        this.timeline = timeline;
        this.shown = shown;
        this.history = history;
        history.traced().listen(this::plot);
        chart = new Chart(timeline::scrubTo);
        choices.getStyleClass().add("probes");
        ScrollPane list = new ScrollPane(choices);
        list.setId("probes");
        ScrollPane lanesPane = new ScrollPane(chart);
        for (ScrollPane pane : List.of(list, lanesPane)) {
            pane.setFitToWidth(true);
            pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        }
        lanesPane.setFitToHeight(true);
        setHgrow(lanesPane, Priority.ALWAYS);
        getChildren().addAll(list, lanesPane);

        playback.onFrame(this::follow);
        timeline.position().onChange(now -> chart.movePlayhead(now));
        timeline.loop().listen(this::plot);
        shown.listen(() -> {
            history.forgetLive();
            playback.engine().redraw();
        });
        playback.engine().redraw();
    }

    private void follow(LiveFrame frame) {
        Scene scene = frame.document().scene();
        if (!shown.get() || !scene.equals(documents.scene().get())) {
            return;
        }
        sides = Math.min(comparison.on.get() ? 2 : 1, frame.probes().size());
        history.follow(frame, sides, timeline.span().get());
        List<String> probes = List.copyOf(frame.probes().get(0).keySet());
        if (!listed.equals(List.of(scene, probes))) {
            listed = List.of(scene, probes);
            list(scene, probes);
        }
        chart.movePlayhead(timeline.position().get());
        if (!playback.playing.get() || frames++ % FRAMES_PER_UPDATE == 0) {
            lanes.forEach((plot, lane) -> lane.read(
                    sides == 2 ? Optional.of(reading(frame, Comparison.A, plot)) : Optional.empty(),
                    reading(frame, Comparison.B, plot)));
            if (frame.userHasControls()) {
                plot();
            }
        }
    }

    private static double reading(LiveFrame frame, int place, Plot plot) {
        return frame.probes().get(place).getOrDefault(plot.probe(), Double.NaN);
    }

    /** Those that the scene recommends come first. */
    private void list(Scene scene, List<String> probes) {
        List<String> telling = scene.plots().stream().map(Plot::probe).toList();
        Set<String> ticked = chosen.computeIfAbsent(scene, unused -> new LinkedHashSet<>(telling));
        // An effect that has left a stack takes its probes along.
        ticked.retainAll(probes);
        choices.getChildren().clear();
        Stream.concat(telling.stream(), probes.stream()).distinct().forEach(probe -> {
            CheckBox box = new CheckBox(probe);
            box.setId("probe-" + probe);
            box.setMnemonicParsing(false);
            box.setSelected(ticked.contains(probe));
            box.setOnAction(event -> {
                if (!ticked.remove(probe)) {
                    ticked.add(probe);
                }
                makeLanes(scene, ticked);
                playback.engine().redraw();
            });
            choices.getChildren().add(box);
        });
        makeLanes(scene, ticked);
    }

    private void makeLanes(Scene scene, Set<String> probes) {
        lanes.clear();
        for (String probe : probes) {
            Plot plot = scene.plots().stream()
                    .filter(each -> each.probe().equals(probe))
                    .findFirst()
                    .orElse(Plot.of(probe));
            lanes.put(plot, new Lane(probe, plot.envelope()));
        }
        chart.setLanes(List.copyOf(lanes.values()));
        plot();
    }

    /** With a loop, only its range is plotted, which is how to see detail. */
    private void plot() {
        LoopRange range =
                timeline.loop().get().orElse(new LoopRange(0, timeline.span().get()));
        chart.setTicks(range.from(), range.to());
        lanes.forEach((plot, lane) -> lane.plot(
                IntStream.range(0, sides)
                        .mapToObj(place -> new Series(
                                place == Comparison.A ? "a" : "b",
                                history.of(plot.probe(), place),
                                plot.envelope().map(envelope -> history.of(envelope, place))))
                        .toList(),
                range.from(),
                range.to()));
    }
}
