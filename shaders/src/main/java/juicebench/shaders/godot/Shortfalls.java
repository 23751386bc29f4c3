package juicebench.shaders.godot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import juicebench.shaders.godot.GodotShader.Definition;

/** What a shader asks for that a sprite with no lights, occluders or project around it cannot give. */
final class Shortfalls {
    private static final Pattern HINTS = Pattern.compile(
            "source_color|color_conversion_disabled|instance_index|repeat_(en|dis)able|filter_(nearest|linear)(_mipmap(_anisotropic)?)?"
                    + "|hint_(range|enum|color|albedo|black|black_albedo|white|transparent|normal|aniso|anisotropy|screen_texture"
                    + "|default_(white|black|transparent)|roughness_(r|g|b|a|normal|gray))");

    private Shortfalls() {}

    static List<String> of(
            List<String> renderModes,
            Collection<Uniform> uniforms,
            List<String> globals,
            List<Definition> definitions,
            Set<String> words) {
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
        globals.forEach(name -> notices.add("The global uniform " + name + " is set in the sheet, not by a project."));
        for (Uniform uniform : uniforms) {
            uniform.hints().keySet().stream()
                    .filter(HINTS.asMatchPredicate().negate())
                    .forEach(hint -> notices.add(
                            "The hint " + hint + " of " + uniform.name() + " is ignored: 2D shaders do not have it."));
            if (uniform.type().isSampler() && uniform.type() != Type.SAMPLER_2D) {
                notices.add("The " + uniform.type().keyword() + " " + uniform.name()
                        + " gets one flat picture, as its only layer or as every face.");
            }
        }
        return List.copyOf(notices);
    }
}
