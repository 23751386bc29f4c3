package juicebench.scenes.stack.effect;

import java.util.OptionalLong;
import juicebench.scenes.param.Values;
import juicebench.shaders.Resources;
import juicebench.shaders.godot.GodotShader;

/** An effect's shader. One that reads the screen acts on the screen, and the others are merged into the subject's material. */
public interface Look {

    GodotShader shader();

    /** The value of each of its uniforms. {@code level} is what the effect's last step returned. */
    LookValues values(Values values, double level, Setup setup);

    /** How much of it shows at that level, from 0 to 1. */
    default double mix(double level) {
        return level;
    }

    /** How many pixels it may draw beyond the frame. */
    default double grow(Values values, Subject subject) {
        return 0;
    }

    /** Whether its vertex() does more than grow the quad. */
    default boolean keepsVertex() {
        return false;
    }

    /** How often it reads the picture for one pixel, where its loops make that more than its code shows. */
    default OptionalLong reads(Values values) {
        return OptionalLong.empty();
    }

    /** TYPE.gdshader, beside an effect's class. */
    static GodotShader beside(Class<?> effect, String name) {
        return GodotShader.parse(name + ".gdshader", Resources.text(effect, name + ".gdshader"));
    }

    /** A scene's shader, with some of its constants as uniforms. */
    static GodotShader opened(GodotShader shader, String constants) {
        return GodotShader.parse(
                shader.name(), shader.source().replaceAll("(?m)^const (\\w+ (?:" + constants + ")) =", "uniform $1 ="));
    }
}
