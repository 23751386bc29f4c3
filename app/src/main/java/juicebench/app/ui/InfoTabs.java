package juicebench.app.ui;

import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.jspecify.annotations.Nullable;

/** How it works, and Code. */
final class InfoTabs extends TabPane {
    private final Workbench bench;
    private final Tab explanation = new Tab("How it works");
    private final Tab code = new Tab("Code");
    private @Nullable CodeView codeView;

    InfoTabs(Workbench bench, Desktop desktop) {
        this.bench = bench;
        setId("info");
        setAccessibleText("About this scene");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        getTabs().addAll(explanation, code);
        explanation.setContent(new Explanation(bench.scene().get(), desktop));
        bench.scene().addListener((property, before, now) -> explanation.setContent(new Explanation(now, desktop)));
        code.setOnSelectionChanged(event -> codeView());
    }

    void showExplanation() {
        getSelectionModel().select(explanation);
    }

    void showCode() {
        getSelectionModel().select(code);
    }

    void copyCode() {
        codeView().copy();
    }

    /** Made on first use, since the text area is slow to load. */
    private CodeView codeView() {
        if (codeView == null) {
            codeView = new CodeView(bench);
            code.setContent(codeView);
        }
        return codeView;
    }
}
