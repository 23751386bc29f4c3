package juicebench.app.ui;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import juicebench.app.engine.LiveFrame;
import juicebench.app.engine.ViewRequest;
import juicebench.app.preset.Variations;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import org.jspecify.annotations.Nullable;

/** Shows the engine's frames: one picture, the two of a comparison, or a grid. It tells the engine what it needs. */
final class Viewport extends Region {
    final ObjectProperty<Arrangement.Closeness> closeness = new SimpleObjectProperty<>(Arrangement.Closeness.FIT);
    final BooleanProperty ghosts = new SimpleBooleanProperty();
    final ObjectProperty<Optional<Vec>> loupe = new SimpleObjectProperty<>(Optional.empty());
    /** Set by the layout. */
    final ObjectProperty<Arrangement> arrangement;

    private final Workbench bench;
    private final List<PictureView> views = new ArrayList<>();
    private final List<Region> layers = new ArrayList<>();
    private final List<Consumer<LiveFrame>> frameListeners = new ArrayList<>();
    private List<Integer> places = List.of(0);
    private final Map<Scene, Vec> frameSizes = new HashMap<>();
    private @Nullable ViewRequest request;

    Viewport(Workbench bench) {
        this.bench = bench;
        setId("viewport");
        setAccessibleText("The scene");
        setFocusTraversable(true);
        setMinSize(320, 180);
        arrangement = new SimpleObjectProperty<>(arrange(1, 1));
        IntStream.range(0, Variations.CELLS).mapToObj(PictureView::new).forEach(views::add);
        getChildren().addAll(views);
        Region focusRing = new Region();
        focusRing.setId("focus-ring");
        focusRing.setPickOnBounds(false);
        addLayers(focusRing);
        Comparison comparison = bench.comparison;
        for (ObservableValue<?> cause :
                List.of(closeness, ghosts, loupe, comparison.layout, comparison.wipe, comparison.flippedToA)) {
            cause.addListener((property, before, now) -> update());
        }
        bench.onChange(this::update);
    }

    /** Each covers the whole viewport, above the pictures. */
    void addLayers(Region... more) {
        layers.addAll(List.of(more));
        getChildren().addAll(more);
    }

    /** While they are out of the way, a click reaches the picture as it is. */
    void hideLayers(boolean hide) {
        for (Region layer : layers) {
            layer.setOpacity(hide ? 0 : 1);
            layer.setMouseTransparent(hide);
        }
    }

    void onFrame(Consumer<LiveFrame> listener) {
        frameListeners.add(listener);
    }

    /** Called once in each pulse. */
    void showNewestFrame() {
        bench.engine().frames().take(frame -> {
            if (!frame.size().equals(frameSizes.put(frame.shot().scene(), frame.size()))) {
                update();
            }
            frame.pictures().forEach(picture -> views.get(picture.place()).show(picture));
            // Only now, so that a flip never shows the picture that a side had when it was last seen.
            for (int place = 0; place < views.size(); place++) {
                views.get(place).setVisible(frame.picture(place).isPresent());
            }
            frameListeners.forEach(listener -> listener.accept(frame));
        });
    }

    /** In the scene's pixels. A shader's can follow its texture. */
    Vec frameSize() {
        About about = bench.scene().get().about();
        return frameSizes.getOrDefault(bench.scene().get(), new Vec(about.width(), about.height()));
    }

    /** Who is shown, by their place in the cast, in reading order. */
    List<Integer> places() {
        return places;
    }

    /** How many of them make a row. */
    int columns() {
        return (int) Math.ceil(Math.sqrt(places.size()));
    }

    /** Where one of the cast is drawn. */
    Box paneOf(int place) {
        List<Box> panes = arrangement.get().panes();
        return panes.get(Math.max(0, Math.min(places.indexOf(place), panes.size() - 1)));
    }

    /** Of the topmost picture at this point. */
    OptionalInt colourAt(Point2D point) {
        return views.stream()
                .flatMapToInt(view -> view.colourAt(point).stream())
                .reduce((under, over) -> over);
    }

    private void update() {
        Comparison comparison = bench.comparison;
        boolean comparing = bench.tool.get() == Tool.COMPARE;
        boolean grid = bench.tool.get() == Tool.VARIATIONS;
        Comparison.Layout layout = comparison.layout.get();
        if (grid) {
            places = bench.gridPlaces();
        } else if (comparing && layout != Comparison.Layout.FLIP) {
            places = List.of(Comparison.A, Comparison.B);
        } else {
            places = List.of(comparing && comparison.flippedToA.get() ? Comparison.A : Comparison.B);
        }
        boolean wiping = comparing && layout == Comparison.Layout.WIPE;
        int count = wiping ? 1 : places.size();
        Arrangement now = arrange(count, Math.min(count, columns()));
        arrangement.set(now);
        for (int place : places) {
            views.get(place).cover(paneOf(place), wiping && place == Comparison.A ? comparison.wipe.get() : 1);
        }
        Vec size = frameSize();
        Box part = now.part();
        ViewRequest wanted = new ViewRequest(
                now.width(),
                now.height(),
                new Box(part.x() / size.x(), part.y() / size.y(), part.width() / size.x(), part.height() / size.y()),
                places,
                grid,
                ghosts.get() && !grid,
                loupe.get());
        if (getWidth() > 0 && !wanted.equals(request)) {
            request = wanted;
            bench.engine().look(wanted);
        }
    }

    private Arrangement arrange(int count, int columns) {
        double density = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getOutputScaleX();
        return Arrangement.of(frameSize(), new Vec(getWidth(), getHeight()), density, count, columns, closeness.get());
    }

    @Override
    protected void layoutChildren() {
        update();
        layers.forEach(layer -> layer.resizeRelocate(0, 0, getWidth(), getHeight()));
    }

    // The picture follows this region's size, so it must have no say in it.
    @Override
    protected double computePrefWidth(double height) {
        return getMinWidth();
    }

    @Override
    protected double computePrefHeight(double width) {
        return getMinHeight();
    }
}
