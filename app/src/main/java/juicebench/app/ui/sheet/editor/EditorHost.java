package juicebench.app.ui.sheet.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import juicebench.app.engine.LivePictures;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.PictureParam;

/** What editors need from the rest of the window. */
public interface EditorHost {
    /** Asks the user for a file. */
    void choose(PictureParam param);

    void use(PictureParam param, Path file);

    LivePictures.State stateOf(Path file);

    /** Those of this kind that the open document has. */
    List<String> namesOf(NameParam.Kind kind);

    /** Asks the user for a palette file. */
    void choosePalette();

    void usePalette(Path file);

    /** Lets the user click a colour in the scene. */
    void pickColour(IntConsumer then);
}
