package juicebench.app.ui.code;

import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ShaderTemplate;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.HasShaders;

/** Menu items for the user's shaders. The menu bar and the list each make a set. */
public record ShaderMenu(OpenDocuments documents, ShaderActions shaders, MenuItems items) {
    public List<MenuItem> adding() {
        Menu templates = new Menu("New from a template");
        ShaderTemplate.all()
                .forEach(template -> templates
                        .getItems()
                        .add(items.action(
                                template.name() + "…",
                                templates.getItems().isEmpty() ? "Shortcut+N" : "",
                                () -> shaders.startFrom(template))));
        return List.of(
                items.action("Open a sprite, scene or shader…", "Shortcut+Shift+N", shaders.files()::chooseFile),
                items.action("Open a Godot project…", "", shaders.files()::chooseProject),
                items.action("Paste a shader…", "Shortcut+V", shaders::paste),
                templates);
    }

    public List<MenuItem> forTheOpenOne() {
        Watched<Boolean> isOwn = documents.can(HasFile.class);
        Watched<Boolean> isCode =
                documents.scene().map(scene -> scene instanceof HasFile && scene instanceof HasShaders);
        return List.of(
                items.enabledWhen(isCode, items.action("Save the code", "", shaders::save)),
                items.enabledWhen(isCode, items.action("Save the code as…", "", shaders::saveAs)),
                items.enabledWhen(
                        isOwn,
                        items.action(
                                "Remove from the list",
                                "Shortcut+W",
                                () -> documents.as(HasFile.class).ifPresent(shaders::remove))));
    }

    public Menu whole() {
        Menu menu = new Menu("_Shader");
        menu.getItems().addAll(adding());
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems().addAll(forTheOpenOne());
        return menu;
    }
}
