package juicebench.shaders.godot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.shaders.godot.GodotShader.Definition;

/** What a shader asks for that a sprite with no lights, occluders or project around it cannot give. */
final class Shortfalls {

    private Shortfalls() {}

    static List<String> of(
            List<String> renderModes, Collection<Uniform> uniforms, List<Definition> definitions, Set<String> words) {

        List<String> notices = new ArrayList<>();
        if (definitions.stream()
                .anyMatch(each ->
                        each.kind() == Definition.Kind.FUNCTION && each.name().equals("light"))) {
            notices.add("light() is not run, since the stage has no lights.");
        }
        if (renderModes.contains("light_only")) {
            notices.add("With light_only nothing shows, since the stage has no lights.");
        }
        Vocabulary.SDF_FUNCTIONS.stream()
                .filter(words::contains)
                .sorted()
                .forEach(name -> notices.add(name + "() sees no occluders, since the stage has none."));
        uniforms.stream()
                .filter(uniform -> uniform.scope() == Uniform.Scope.GLOBAL)
                .forEach(uniform -> notices.add(ofGlobal(uniform)));
        for (Uniform uniform : uniforms) {
            uniform.hints().keySet().stream()
                    .filter(hint -> Stream.of(Generation.values()).noneMatch(each -> Vocabulary.isHint(hint, each)))
                    .forEach(hint -> notices.add(
                            "The hint " + hint + " of " + uniform.name() + " is ignored: 2D shaders do not have it."));
            if (uniform.type().isSampler() && uniform.type() != Type.SAMPLER_2D) {
                notices.add("The " + uniform.type().keyword() + " " + uniform.name()
                        + " gets one flat picture, as its only layer or as every face.");
            }
        }
        return List.copyOf(notices);
    }

    static String ofGlobal(Uniform uniform) {
        return "The global uniform " + uniform.name() + " is set in the sheet, not by a project.";
    }
}
