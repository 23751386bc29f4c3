package juicebench.app.ui.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Dark or light. */
public final class Theme {
    static {
        // Our own, so that text takes the same room on every platform.
        for (String name : List.of("DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono")) {
            requireNonNull(Font.loadFont(resource("fonts/" + name + ".ttf"), 12), name);
        }
    }

    final Settable<Boolean> light;

    Theme(Preferences preferences) {
        light = new Settable<>(preferences.settings().text("theme", "dark").equals("light"));
        light.onChange(now -> {
            apply();
            preferences.remember("theme", now ? "light" : "dark");
        });
        apply();
    }

    /** For a thread that has time to spare before the window is made. The first icon loads the icons' font. */
    public static void loadFonts() {
        new FontIcon(Feather.X).getFont();
    }

    /** Popups and dialogs take their stylesheets from the scene that owns them. */
    void dress(Scene scene) {
        Runnable restyle = () -> scene.getStylesheets()
                .setAll(resource(light.get() ? "light.css" : "dark.css"), resource("juicebench.css"));
        restyle.run();
        light.listen(restyle);
        // The system paints the window in this until its first frame, which would otherwise be a flash of white.
        light.follow(now -> scene.setFill(now ? Color.WHITE : Color.BLACK));
        StyleCacheLimit.install(scene);
    }

    private void apply() {
        Application.setUserAgentStylesheet(
                (light.get() ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheetBSS());
    }

    private static String resource(String name) {
        return requireNonNull(Theme.class.getResource(name)).toExternalForm();
    }
}
