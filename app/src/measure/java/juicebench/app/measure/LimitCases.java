package juicebench.app.measure;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.VectorParam;

/** Values within the limits that make a frame slow, each written as for --set. */
final class LimitCases {
    enum With {
        NOTHING,
        SEEK,
        COMPARISON,
        VARIATIONS,
        GHOSTS
    }

    /**
     * @param target a scene's id, or one of the {@link #FILES}
     * @param millis from the edit to the Undo or the switch
     */
    record Case(String target, With tool, List<String> values, int millis) {
        Case(String target, With tool, String values) {
            this(target, tool, List.of(values.split(" ", -1)), 2000);
        }

        @Override
        public String toString() {
            return target + " " + String.join(" ", values) + (tool == With.NOTHING ? "" : ", with " + tool);
        }
    }

    static final Map<String, String> FILES = Map.of("swirl.tscn", """
            [gd_scene format=3]
            [sub_resource type="ParticleProcessMaterial" id="1"]
            particle_flag_disable_z = true
            initial_velocity_max = 600.0
            turbulence_enabled = true
            turbulence_noise_strength = 5.0
            turbulence_noise_scale = 4.0
            [node name="Swirl" type="GPUParticles2D"]
            amount = 20
            lifetime = 5.0
            process_material = SubResource("1")
            """, "loop.gdshader", """
            shader_type canvas_item;
            uniform int rounds : hint_range(1, 60000) = 1;
            uniform sampler2D grain;
            void fragment() {
                float sum = 0.0;
                for (int i = 0; i < rounds; i++) {
                    sum += texture(grain, UV + sin(float(i) + TIME)).r;
                }
                COLOR = vec4(vec3(sum / float(rounds)), 1.0);
            }
            """);

    private LimitCases() {}

    static List<Case> worst(Path largestPicture) {
        String leaves = "amount=100000 scale=1000";
        String huge = "amount=100000 scale_amount_min=1000 scale_amount_max=1000";
        List<Case> cases = new ArrayList<>();
        Stream.of(With.values()).forEach(tool -> cases.add(new Case("flying-leaves", tool, leaves)));
        cases.addAll(List.of(
                new Case("leaf-sway", With.VARIATIONS, "trees=1000 tree_scale=16 noise.octaves=9"),
                new Case("noodlebonk", With.VARIATIONS, "count=50 size=1.5 outline.width=8"),
                new Case("squirmer", With.VARIATIONS, "segments=10000 size=2"),
                new Case("particles", With.NOTHING, huge),
                new Case("particles", With.VARIATIONS, "amount=100000 scale_amount_min=16 scale_amount_max=16"),
                new Case("particles", With.SEEK, "amount=100000 preprocess=16 lifetime=16"),
                new Case("particles", With.NOTHING, "amount=50000 fixed_fps=1000"),
                new Case("stack", With.SEEK, "sparks.amount=100000 sparks.size=100 sparks.lifetime=60"),
                new Case("swirl.tscn", With.NOTHING, "amount=100000"),
                new Case("swirl.tscn", With.SEEK, "amount=100000"),
                new Case("swirl.tscn", With.COMPARISON, "amount=100000"),
                new Case("loop.gdshader", With.NOTHING, "rounds=60000")));
        // While it is read, packed and handed to the driver.
        for (int millis = 1000; millis <= 4000; millis += 1000) {
            cases.add(new Case("loop.gdshader", With.NOTHING, List.of("stage.texture=" + largestPicture), millis));
        }
        // While a scene fits it.
        for (String use : List.of(
                "noodlebonk body",
                "leaf-sway leaves",
                "flying-leaves leaf",
                "squirmer head",
                "screen-shake backdrop",
                "rigid-player backdrop",
                "stack subject",
                "particles texture")) {
            String[] words = use.split(" ", 2);
            cases.add(new Case(words[0], With.NOTHING, List.of(words[1] + "=" + largestPicture), 3000));
        }
        return cases;
    }

    /** Each limit alone, each size at its most with all the counts at theirs, and everything at once. Only keys with the prefix count. */
    static List<List<String>> sweep(Document document, String prefix) {
        List<String> counts = atMost(document, CountParam.class::isInstance);
        List<List<String>> all = new ArrayList<>();
        Stream.concat(atMost(document, any -> true).stream(), numbers(document).map(param -> setting(param, false)))
                .forEach(alone -> all.add(List.of(alone)));
        atMost(document, param -> param.key().matches(".*(size|scale|width|radius|thick|length|lifetime).*"))
                .forEach(size ->
                        all.add(Stream.concat(Stream.of(size), counts.stream()).toList()));
        all.add(atMost(document, any -> true));
        return all.stream()
                .map(values -> values.stream()
                        .filter(value -> value.startsWith(prefix))
                        .toList())
                .distinct()
                .filter(values -> !with(document, values).equals(document))
                .toList();
    }

    /** A key may lack the name of its node. */
    static Document with(Document document, List<String> values) {
        Document changed = document;
        for (String value : values) {
            String[] halves = value.split("=", 2);
            Param<?> param = document.param(halves[0])
                    .or(() -> numbers(document)
                            .filter(each -> each.name().equals(halves[0]))
                            .findFirst())
                    .orElseThrow(() -> new IllegalArgumentException(value));
            try {
                changed = changed.read(param, halves[1], Path.of(""));
            } catch (BadValueException e) {
                throw new IllegalArgumentException(value, e);
            }
        }
        return changed;
    }

    private static List<String> atMost(Document document, Predicate<Param<?>> which) {
        return numbers(document)
                .filter(which)
                .map(param -> setting(param, true))
                .toList();
    }

    private static Stream<Param<?>> numbers(Document document) {
        return document.params().stream()
                .filter(param ->
                        param instanceof ScalarParam || param instanceof CountParam || param instanceof VectorParam);
    }

    private static String setting(Param<?> param, boolean most) {
        String number = Numbers.format(
                param.bounds().map(range -> most ? range.max() : range.min()).orElseThrow());
        return param.key() + "=" + number + (param instanceof VectorParam ? "," + number : "");
    }
}
