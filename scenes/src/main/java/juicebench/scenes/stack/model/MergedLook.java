package juicebench.scenes.stack.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Setup;
import juicebench.shaders.godot.merge.MergeException;
import juicebench.shaders.godot.merge.MergeStage;
import juicebench.shaders.godot.merge.MergedShader;
import juicebench.shaders.godot.merge.ShaderMerger;

/**
 * The one shader of a stack's subject.
 *
 * @param refusals by name, why a stage is left out
 */
public record MergedLook(MergedShader merged, ShaderParams params, Map<String, String> refusals) {
    private static final int MOST_REMEMBERED = 12;
    // Each edit of a value asks again, for each side of a comparison. One look takes about 100 kB.
    private static final Map<List<MergeStage>, MergedLook> MADE = new ConcurrentHashMap<>();

    /** A stage that cannot join those before it is left out, and the rest go on. */
    static MergedLook of(List<MergeStage> stages) {
        if (MADE.size() > MOST_REMEMBERED) {
            MADE.clear();
        }
        return MADE.computeIfAbsent(stages, MergedLook::merging);
    }

    /** With one effect's uniforms at a level, under their merged names. */
    public void set(LookValues all, StackedEffect effect, Values values, double level, Setup setup) {
        MergedShader.StageNames names = merged.stages().get(effect.id());
        if (names != null) {
            Look look = effect.kind().look().orElseThrow();
            all.with(look.values(values, level, setup), names::own)
                    .with(names.mix(), look.mix(level))
                    .with(names.grow(), look.grow(values, setup.subject()));
        }
    }

    private static MergedLook merging(List<MergeStage> stages) {
        Map<String, String> refusals = new LinkedHashMap<>();
        MergedShader merged;
        try {
            merged = ShaderMerger.merge(stages);
        } catch (MergeException some) {
            merged = ShaderMerger.merge(List.of());
            List<MergeStage> joined = new ArrayList<>();
            for (MergeStage stage : stages) {
                joined.add(stage);
                try {
                    merged = ShaderMerger.merge(joined);
                } catch (MergeException e) {
                    joined.remove(stage);
                    refusals.put(stage.name(), String.valueOf(e.getMessage()));
                }
            }
        }
        return new MergedLook(merged, ShaderParams.of(merged.shader()), refusals);
    }
}
