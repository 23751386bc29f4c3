package juicebench.app.ui.info;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.NumberBinding;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import juicebench.app.ui.code.CodeView;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Scene;
import juicebench.shaders.godot.ShaderException;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** How it works, Code, Plots, Flashes, and a stack's Timeline. They fold away to their titles. */
public final class InfoTabs extends StackPane {
    private static final double TABS_WIDTH = 390;
    private static final double TITLES_HEIGHT = 28;
    private static final PseudoClass FOLDED = PseudoClass.getPseudoClass("folded");

    /** How much of the window's height the tab in front needs. */
    public final NumberBinding share;

    public final Settable<Boolean> folded;

    // A look at another tab leaves this as it is, so the explanation comes back only when it is asked for.
    private final Settable<Boolean> explanationFolded;
    private final Supplier<CodeView> makeCodeView;
    private final TabPane tabs = new TabPane();
    private final Settable<Boolean> showsCode = new Settable<>(false);
    private final Settable<Boolean> showsPlots = new Settable<>(false);
    private final Settable<Boolean> showsFlashes = new Settable<>(false);
    private final Settable<Boolean> showsLanes = new Settable<>(false);
    private final Tab lanes = new Tab("Timeline");
    private final Tab explanation = new Tab("How it works");
    private final Tab code = new Tab("Code");
    private final Tab plots = new Tab("Plots");
    private final Tab flashes = new Tab("Flashes");
    private @Nullable CodeView codeView;
    private boolean followingScene;

    public InfoTabs(
            Watched<Scene> inFront,
            Preferences preferences,
            Desktop desktop,
            Supplier<CodeView> makeCodeView,
            Function<Watched<Boolean>, Node> makePlots,
            Function<Watched<Boolean>, Node> makeFlashes,
            Function<Watched<Boolean>, Node> makeLanes) {
        this.makeCodeView = makeCodeView;
        explanationFolded = preferences.flag("explanation_folded", false);
        folded = new Settable<>(explanationFolded.get());
        Button fold = Widgets.iconButton(
                "fold",
                Feather.CHEVRON_DOWN,
                "Fold the tabs away, or bring them back",
                () -> folded.set(!folded.get()));
        setAlignment(fold, Pos.TOP_RIGHT);
        share = Bindings.when(code.selectedProperty())
                .then(0.52)
                .otherwise(Bindings.when(plots.selectedProperty()).then(0.33).otherwise(0.0));
        setMinHeight(TITLES_HEIGHT);
        tabs.setMinHeight(0);
        tabs.setId("info");
        tabs.setAccessibleText("About this scene");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getTabs().addAll(explanation, code, plots, flashes);
        inFront.follow(scene -> {
            explanation.setContent(new Explanation(scene));
            getChildren().setAll(tabs, byline(scene.about().credit(), desktop), fold);
            showContent();
        });

        tabs.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (code.equals(now)) {
                codeView();
            } else if (plots.equals(now) && plots.getContent() == null) {
                plots.setContent(makePlots.apply(showsPlots));
            } else if (flashes.equals(now) && flashes.getContent() == null) {
                flashes.setContent(makeFlashes.apply(showsFlashes));
            } else if (lanes.equals(now) && lanes.getContent() == null) {
                lanes.setContent(makeLanes.apply(showsLanes));
            }
            if (!followingScene) {
                folded.set(false);
            }
            showContent();
        });
        // A click on the tab that was in front changes no selection.
        tabs.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (tabs.lookupAll(".tab").stream().anyMatch(Node::isHover)) {
                folded.set(false);
            }
        });
        folded.follow(now -> {
            fold.setGraphic(new FontIcon(now ? Feather.CHEVRON_UP : Feather.CHEVRON_DOWN));
            tabs.pseudoClassStateChanged(FOLDED, now);

            setMaxHeight(now ? TITLES_HEIGHT : Double.MAX_VALUE);
            showContent();
        });
        inFront.map(HasEffects.class::isInstance).follow(this::offerLanes);
    }

    /** What is folded away does no work, and takes no keys. */
    private void showContent() {
        boolean open = !folded.get();
        // A tab hears that it is selected only after the listeners do.
        Tab inFront = tabs.getSelectionModel().getSelectedItem();
        if (!open || explanation.equals(inFront)) {
            explanationFolded.set(!open);
        }
        showsCode.set(open && code.equals(inFront));
        showsPlots.set(open && plots.equals(inFront));
        showsFlashes.set(open && flashes.equals(inFront));
        showsLanes.set(open && lanes.equals(inFront));
        tabs.getTabs().stream()
                .map(Tab::getContent)
                .filter(Objects::nonNull)
                .forEach(content -> content.setVisible(open));
    }

    private void show(Tab tab) {
        tabs.getSelectionModel().select(tab);
        folded.set(false);
    }

    /** They take the explanation's place in front, and give it back. */
    private void offerLanes(boolean offered) {
        followingScene = true;
        if (offered) {
            boolean inFront = explanation.isSelected();
            tabs.getTabs().add(lanes);
            if (inFront) {
                tabs.getSelectionModel().select(lanes);
            }
        } else {
            if (lanes.isSelected()) {
                folded.set(explanationFolded.get());
                tabs.getSelectionModel().select(explanation);
            }
            tabs.getTabs().remove(lanes);
        }
        followingScene = false;
    }

    public void showLanes() {
        show(lanes);
        Platform.runLater(lanes.getContent()::requestFocus);
    }

    public void showExplanation() {
        show(explanation);
    }

    public void showCode() {
        show(code);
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
        show(plots);
    }

    public void showFlashes() {
        show(flashes);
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
