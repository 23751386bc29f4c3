package juicebench.app.ui.info;

import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.NumberBinding;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import juicebench.app.ui.code.CodeView;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Scene;
import juicebench.shaders.godot.ShaderException;
import org.jspecify.annotations.Nullable;

/** How it works, Code, Plots, and a stack's Timeline. */
public final class InfoTabs extends StackPane {
    private static final double TABS_WIDTH = 290;

    /** How much of the window's height the tab in front needs. */
    public final NumberBinding share;

    private final Supplier<CodeView> makeCodeView;
    private final TabPane tabs = new TabPane();
    private final Settable<Boolean> showsCode = new Settable<>(false);
    private final Settable<Boolean> showsPlots = new Settable<>(false);
    private final Settable<Boolean> showsLanes = new Settable<>(false);
    private final Tab lanes = new Tab("Timeline");
    private final Tab explanation = new Tab("How it works");
    private final Tab code = new Tab("Code");
    private final Tab plots = new Tab("Plots");
    private @Nullable CodeView codeView;

    public InfoTabs(
            Watched<Scene> inFront,
            Desktop desktop,
            Supplier<CodeView> makeCodeView,
            Function<Watched<Boolean>, Node> makePlots,
            Function<Watched<Boolean>, Node> makeLanes) {
        this.makeCodeView = makeCodeView;
        share = Bindings.when(code.selectedProperty())
                .then(0.52)
                .otherwise(Bindings.when(plots.selectedProperty()).then(0.33).otherwise(0.0));
        tabs.setId("info");
        tabs.setAccessibleText("About this scene");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getTabs().addAll(explanation, code, plots);
        inFront.follow(scene -> {
            explanation.setContent(new Explanation(scene));
            getChildren().setAll(tabs, byline(scene.about().credit(), desktop));
        });
        code.setOnSelectionChanged(event -> {
            codeView();
            showsCode.set(code.isSelected());
        });
        plots.setOnSelectionChanged(event -> {
            if (plots.getContent() == null) {
                plots.setContent(makePlots.apply(showsPlots));
            }
            showsPlots.set(plots.isSelected());
        });
        lanes.setOnSelectionChanged(event -> {
            if (lanes.getContent() == null) {
                lanes.setContent(makeLanes.apply(showsLanes));
            }
            showsLanes.set(lanes.isSelected());
        });
        inFront.map(HasEffects.class::isInstance).follow(this::offerLanes);
    }

    /** They take the explanation's place in front, and give it back. */
    private void offerLanes(boolean offered) {
        if (offered) {
            boolean inFront = explanation.isSelected();
            tabs.getTabs().add(lanes);
            if (inFront) {
                tabs.getSelectionModel().select(lanes);
            }
        } else {
            if (lanes.isSelected()) {
                tabs.getSelectionModel().select(explanation);
            }
            tabs.getTabs().remove(lanes);
        }
    }

    public void showLanes() {
        tabs.getSelectionModel().select(lanes);
        Platform.runLater(lanes.getContent()::requestFocus);
    }

    public void showExplanation() {
        tabs.getSelectionModel().select(explanation);
    }

    public void showCode() {
        tabs.getSelectionModel().select(code);
        // Once the view is in the window.
        Platform.runLater(codeView()::focus);
    }

    public void showCodeAt(ShaderException fault) {
        showCode();
        codeView().goTo(fault);
    }

    public Watched<Boolean> showsCode() {
        return showsCode;
    }

    public void showPlots() {
        tabs.getSelectionModel().select(plots);
    }

    /** The file that the Code tab is on, if it has been opened. */
    public String openSource() {
        return codeView == null ? "" : codeView.openSource();
    }

    public void copyCode() {
        codeView().copy();
    }

    /** It sits in the tabs' own strip, where it credits all of them. */
    private Node byline(About.Credit credit, Desktop desktop) {
        Hyperlink link = new Hyperlink(credit.work());
        Widgets.explain(link, credit.link());
        link.setOnAction(event -> desktop.browse(credit.link()));
        HBox byline = new HBox(Widgets.label("From " + credit.author() + ":", "quiet"), link);
        byline.getStyleClass().add("byline");
        byline.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(byline, Pos.TOP_RIGHT);
        byline.visibleProperty()
                .bind(widthProperty().greaterThan(byline.widthProperty().add(TABS_WIDTH)));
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
}
