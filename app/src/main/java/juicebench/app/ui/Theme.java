package juicebench.app.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Scene;

/** Dark or light. */
final class Theme {
    final BooleanProperty light;

    Theme(Workbench bench) {
        light = new SimpleBooleanProperty(bench.settings().text("theme", "dark").equals("light"));
        light.addListener((property, before, now) -> {
            apply();
            bench.remember("theme", now ? "light" : "dark");
        });
        apply();
    }

    /** Popups and dialogs take their stylesheets from the scene that owns them. */
    void dress(Scene scene) {
        Runnable restyle = () ->
                scene.getStylesheets().setAll(sheet(light.get() ? "light.css" : "dark.css"), sheet("juicebench.css"));
        restyle.run();
        light.addListener((property, before, now) -> restyle.run());
    }

    private void apply() {
        Application.setUserAgentStylesheet(
                (light.get() ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheetBSS());
    }

    private static String sheet(String name) {
        return requireNonNull(Theme.class.getResource(name)).toExternalForm();
    }
}
