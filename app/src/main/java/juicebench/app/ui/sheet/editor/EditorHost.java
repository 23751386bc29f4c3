package juicebench.app.ui.sheet.editor;

import java.nio.file.Path;
import java.util.function.IntConsumer;
import juicebench.app.engine.LivePictures;
import juicebench.scenes.param.PictureParam;

/** What editors need from the rest of the window. */
public interface EditorHost {
    /** Asks the user for a file. */
    void choose(PictureParam param);

    void use(PictureParam param, Path file);

    LivePictures.State stateOf(Path file);

    /** Asks the user for a palette file. */
    void choosePalette();

    void usePalette(Path file);

    /** Lets the user click a colour in the scene. */
    void pickColour(IntConsumer then);
}
