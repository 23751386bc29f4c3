package juicebench.app.cli;

import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Lists the scenes: each id, then its title.", footer = "  juicebench list")
final class ListCommand extends Subcommand {
    @Override
    int run(Juicebench app) {
        int widest = Catalogue.ids().stream().mapToInt(String::length).max().orElse(0);
        for (Scene scene : Catalogue.SCENES) {
            app.print(scene.id()
                    + " ".repeat(widest - scene.id().length() + 2)
                    + scene.about().title());
        }
        return 0;
    }
}
