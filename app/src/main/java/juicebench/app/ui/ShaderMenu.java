package juicebench.app.ui;

import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.scenes.usershader.Template;

/** Menu items for the user's shaders. The menu bar and the list each make a set. */
record ShaderMenu(Workbench bench, ShaderActions shaders, MenuItems items) {
    List<MenuItem> adding() {
        Menu templates = new Menu("New from a template");
        Template.all()
                .forEach(template -> templates
                        .getItems()
                        .add(items.action(
                                template.name() + "…",
                                templates.getItems().isEmpty() ? "Shortcut+N" : "",
                                () -> shaders.startFrom(template))));
        return List.of(
                items.action("Open a shader or material…", "Shortcut+Shift+N", shaders::choose),
                items.action("Paste a shader…", "Shortcut+V", shaders::paste),
                templates);
    }

    List<MenuItem> forTheOpenOne() {
        BooleanSupplier isOwn = () -> bench.scene().get() instanceof ShaderScene;
        return List.of(
                items.enabledWhen(isOwn, items.action("Save the code", "", shaders::save)),
                items.enabledWhen(isOwn, items.action("Save the code as…", "", shaders::saveAs)),
                items.enabledWhen(
                        isOwn,
                        items.action(
                                "Remove from the list",
                                "Shortcut+W",
                                () -> shaders.remove((ShaderScene) bench.scene().get()))));
    }

    Menu whole() {
        Menu menu = new Menu("_Shader");
        menu.getItems().addAll(adding());
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems().addAll(forTheOpenOne());
        return menu;
    }
}
