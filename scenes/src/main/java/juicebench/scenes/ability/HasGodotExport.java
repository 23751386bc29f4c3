package juicebench.scenes.ability;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.godot.export.GodotExport;

/** A scene whose effect can go into a Godot 4 game. */
public interface HasGodotExport extends Scene {
    /** It draws nothing yet. */
    GodotExport forGodot(Document document, Assets assets) throws UnfitException;
}
