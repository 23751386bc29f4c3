package juicebench.shaders.godot.glsl;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Source;
import juicebench.shaders.godot.Token;

/** Numbers the lines of a shader and its includes straight through, since Mesa's messages leave out GLSL's file number. */
public final class Lines {
    private final Map<String, Integer> before = new HashMap<>();
    private final NavigableMap<Integer, String> byFirst = new TreeMap<>();

    public Lines(GodotShader shader) {
        int count = 0;
        for (Source source : shader.sources()) {
            before.put(source.name(), count);
            byFirst.put(count + 1, source.name());
            count += (int) source.text().lines().count() + 1;
        }
    }

    int numberOf(Token token) {
        return before.getOrDefault(token.file(), 0) + token.line();
    }

    public ShaderException faultAt(int number, String problem) {
        Map.Entry<Integer, String> file = requireNonNull(byFirst.floorEntry(number));
        return new ShaderException(file.getValue(), number - file.getKey() + 1, problem);
    }
}
