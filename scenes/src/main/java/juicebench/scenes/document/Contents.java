package juicebench.scenes.document;

import java.util.Set;
import juicebench.shaders.godot.GodotShader;

/** What a scene has read from the user's files. Two are equal if those were the same. */
public interface Contents {

    /** What has one of these is drawn as if it had no material. */
    Contents without(Set<GodotShader> refused);
}
