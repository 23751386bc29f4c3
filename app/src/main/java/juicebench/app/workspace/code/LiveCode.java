package juicebench.app.workspace.code;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.ShaderException;

/** One of a scene's shaders, open for editing. */
public interface LiveCode {
    /**
     * A file in the Code tab.
     *
     * @param source what a fault calls it
     * @param type hears of each edit; without it the page is read-only
     * @param edited whether it differs from its file, or from the built-in shader
     */
    record Page(String source, String title, String text, Optional<Consumer<String>> type, boolean edited) {}

    ShaderParams original();

    /** The shader, and then what it includes. */
    List<Page> pages();

    /** What is wrong with the code as it is typed. */
    Optional<ShaderException> fault();

    /** Its scene is in front, and something may have changed. */
    void follow();

    /** Waits until the code as it is typed is running, or has its fault. */
    void settle();
}
