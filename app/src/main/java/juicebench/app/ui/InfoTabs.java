package juicebench.app.ui;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.binding.NumberBinding;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Scene;
import juicebench.shaders.godot.ShaderException;
import org.jspecify.annotations.Nullable;

/** How it works, Code and Plots. */
final class InfoTabs extends StackPane implements AutoCloseable {
    /** How much of the window's height the tab in front needs. */
    final NumberBinding share;

    private final Supplier<CodeView> makeCodeView;
    private final TabPane tabs = new TabPane();
    private final Tab explanation = new Tab("How it works");
    private final Tab code = new Tab("Code");
    private final Tab plots = new Tab("Plots");
    private @Nullable CodeView codeView;
    private @Nullable PlotsView plotsView;

    InfoTabs(
            Workbench bench,
            Desktop desktop,
            Supplier<CodeView> makeCodeView,
            Function<BooleanExpression, PlotsView> makePlots) {
        this.makeCodeView = makeCodeView;
        share = Bindings.when(code.selectedProperty())
                .then(0.52)
                .otherwise(Bindings.when(plots.selectedProperty()).then(0.33).otherwise(0.0));
        tabs.setId("info");
        tabs.setAccessibleText("About this scene");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getTabs().addAll(explanation, code, plots);
        Consumer<Scene> describe = scene -> {
            explanation.setContent(new Explanation(scene));
            getChildren().setAll(tabs, byline(scene.about().credit(), desktop));
        };
        describe.accept(bench.scene().get());
        bench.scene().addListener((property, before, now) -> describe.accept(now));
        code.setOnSelectionChanged(event -> codeView());
        plots.setOnSelectionChanged(event -> {
            if (plotsView == null) {
                plotsView = makePlots.apply(plots.selectedProperty());
                plots.setContent(plotsView);
            }
        });
    }

    void showExplanation() {
        tabs.getSelectionModel().select(explanation);
    }

    void showCode() {
        tabs.getSelectionModel().select(code);
        // Once the view is in the window.
        Platform.runLater(codeView()::focus);
    }

    void showCodeAt(ShaderException fault) {
        showCode();
        codeView().goTo(fault);
    }

    ReadOnlyBooleanProperty showsCode() {
        return code.selectedProperty();
    }

    void showPlots() {
        tabs.getSelectionModel().select(plots);
    }

    /** The file that the Code tab is on, if it has been opened. */
    String openSource() {
        return codeView == null ? "" : codeView.openSource();
    }

    void copyCode() {
        codeView().copy();
    }

    /** It sits in the tabs' own strip, where it credits all of them. */
    private static Node byline(About.Credit credit, Desktop desktop) {
        Hyperlink link = new Hyperlink(credit.work());
        Widgets.explain(link, credit.link());
        link.setOnAction(event -> desktop.browse(credit.link()));
        HBox byline = new HBox(Widgets.label("From " + credit.author() + ":", "quiet"), link);
        byline.getStyleClass().add("byline");
        byline.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(byline, Pos.TOP_RIGHT);
        return byline;
    }

    /** Made on first use, since the text area is slow to load. */
    private CodeView codeView() {
        if (codeView == null) {
            codeView = makeCodeView.get();
            code.setContent(codeView);
        }
        return codeView;
    }

    @Override
    public void close() {
        Optional.ofNullable(plotsView).ifPresent(PlotsView::close);
    }
}
