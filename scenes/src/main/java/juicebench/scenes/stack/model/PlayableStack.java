package juicebench.scenes.stack.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.RecentAnswers;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.merge.MergeStage;
import juicebench.shaders.godot.merge.MergedShader;

/** The effects of a stack that play, with their looks merged. */
public record PlayableStack(List<StackedEffect> effects, MergedLook look) {

    private static final RecentAnswers<PlayableStack> RECENT = new RecentAnswers<>(PlayableStack::read);

    public static PlayableStack of(Document document) {
        return RECENT.of(document);
    }

    private static PlayableStack read(Document document) {
        List<StackedEffect> all = StackedEffect.allOf(document);
        Set<GodotShader> refused = StackFiles.of(document).refused();
        boolean anySolo = all.stream().anyMatch(effect -> effect.values().get(Timing.SOLO));
        List<StackedEffect> wanted = all.stream()
                .filter(effect -> effect.canPlay()
                        && (anySolo
                                ? effect.values().get(Timing.SOLO)
                                : !effect.values().get(Timing.MUTE))
                        && ownShader(effect).filter(refused::contains).isEmpty())
                .toList();
        PlayableStack stack = merging(wanted);
        return refused.contains(stack.look().merged().shader())
                ? merging(wanted.stream()
                        .filter(effect -> ownShader(effect).isEmpty())
                        .toList())
                : stack;
    }

    /** The user's shaders, and the one that they are merged into. The driver has yet to accept them. */
    public List<GodotShader> ownShaders() {
        List<GodotShader> own =
                effects.stream().flatMap(effect -> ownShader(effect).stream()).toList();
        return effects.stream()
                        .noneMatch(effect -> ownShader(effect).isPresent()
                                && look.merged().stages().containsKey(effect.id()))
                ? own
                : Stream.concat(own.stream(), Stream.of(look.merged().shader())).toList();
    }

    public boolean plays(String id) {
        return effects.stream().anyMatch(effect -> effect.id().equals(id));
    }

    /** With the same look. */
    public PlayableStack only(Predicate<StackedEffect> wanted) {
        return new PlayableStack(effects.stream().filter(wanted).toList(), look);
    }

    /** The subject without any layer that an effect draws itself. */
    public Subject drawn(Subject whole) {
        Subject subject = whole;
        for (StackedEffect effect : effects) {
            subject = effect.kind().leaving(subject, effect.values());
        }
        return subject;
    }

    /** How often a pixel of the subject reads its picture. */
    public long reads() {
        long reads = 1;
        for (StackedEffect effect : effects) {
            MergedShader.StageNames stage = look.merged().stages().get(effect.id());
            reads *= stage == null
                    ? 1
                    : effect.kind().look().orElseThrow().reads(effect.values()).orElse(stage.reads());
        }
        return reads;
    }

    public static boolean actsOnScreen(StackedEffect effect) {
        return effect.kind().look().filter(look -> look.shader().readsScreen()).isPresent();
    }

    private static PlayableStack merging(List<StackedEffect> wanted) {
        MergedLook look = MergedLook.of(wanted.stream()
                .filter(effect -> !actsOnScreen(effect))
                .flatMap(effect -> effect.kind().look().stream()
                        .map(own -> new MergeStage(effect.id(), own.shader(), own.keepsVertex())))
                .toList());
        return new PlayableStack(
                wanted.stream()
                        .filter(effect -> !look.refusals().containsKey(effect.id()))
                        .toList(),
                look);
    }

    private static Optional<GodotShader> ownShader(StackedEffect effect) {
        return effect.slot().file().startsWith(EffectChoice.BUILT_IN)
                        || effect.reading().isEmpty()
                ? Optional.empty()
                : effect.kind().look().map(Look::shader).or(effect.kind()::shaderOfItsOwn);
    }
}
