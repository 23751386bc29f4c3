package juicebench.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import juicebench.scenes.Catalogue;
import juicebench.scenes.file.Json;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.tween.TweenParams;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.stack.StackScene;
import juicebench.scenes.stack.edit.EventJson;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.effect.squash.SquashEffect;
import juicebench.scenes.stack.model.Effects;
import org.apache.commons.lang3.Strings;
import org.junit.jupiter.api.Test;

/** The parameter reference is made from the declarations. Run with -Dgolden.update=true to write it anew. */
class ParameterReferenceTest {
    private static final Path FILE = Path.of("../docs/parameters.md");

    @Test
    void theReferenceIsUpToDate() throws IOException {
        String reference = """
                # Parameters

                Every key that `--set` and a preset take. A **bold** default is the one that the technique's author
                published; all others are ours. A slider may cover less than the limits, which a typed value can reach.
                This page is generated from the declarations: see [Architecture](architecture.md#tests).
                """
                + Catalogue.SCENES.stream()
                        .map(scene -> table("## `" + scene.id() + "`", scene.params())
                                + (scene instanceof StackScene ? ofStacks() : ""))
                        .collect(joining())
                + table(
                        "### A GPUParticles2D\n\nA node has Godot's defaults. This kind has these keys too, or in the place of those above.",
                        EmitterKind.GPU.params().stream()
                                .filter(param -> !EmitterKind.CPU.params().contains(param))
                                .toList());
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(FILE, reference);
        }
        assertThat(FILE).content(UTF_8).isEqualTo(reference);
    }

    private static String ofStacks() {
        return table(
                        "### Any effect\n\nAn effect's keys are `ID.KEY`. It has those of these settings that mean something for it.",
                        List.of(
                                Timing.ON,
                                Timing.DELAY,
                                Timing.DURATION,
                                Timing.EVERY,
                                Timing.BETWEEN,
                                Timing.clockOf(new SquashEffect()),
                                Timing.MUTE,
                                Timing.SOLO))
                + Effects.ALL.stream()
                        .map(effect -> table(
                                "### `" + effect.about().type() + "`\n\n"
                                        + effect.about().howItWorks()
                                        + (effect.followsRealTime() ? " It is on real time." : "")
                                        + (effect.builtInFiles().isEmpty()
                                                ? ""
                                                : " Its `file` is yours, or built-in "
                                                        + String.join(", ", effect.builtInFiles()) + "."),
                                // An emitter's own are listed once, with its scene.
                                effect.params().stream()
                                        .filter(param -> !(effect instanceof ParticlesEffect)
                                                || EmitterKind.CPU.params().stream()
                                                        .noneMatch(own ->
                                                                own.name().equals(param.name())))
                                        .toList()))
                        .collect(joining())
                + table("### An event", EventJson.FIELDS)
                + table(
                        "### An animated value\n\nThese follow the value's own key, or stand in one object with `from`.",
                        new TweenParams<>(Param.in("", "KEY").scalar(0)).settings());
    }

    private static String table(String head, List<Param<?>> params) {
        return "\n" + head + "\n\n| Key | Default | Takes | What it does |\n| --- | --- | --- | --- |\n"
                + params.stream().map(ParameterReferenceTest::row).collect(joining());
    }

    private static String row(Param<?> param) {
        String initial = ("`"
                        + Json.oneLine(Values.NONE.write(param, Path.of(""))).replace("\"", "") + "` "
                        + param.info().unit())
                .strip();
        initial = initial.equals("``") ? "none" : initial;
        String takes = param.bounds()
                .map(range -> range.describe().replace("from ", ""))
                .orElse("a " + param.type());
        if (param instanceof ChoiceParam choice) {
            takes = String.join(", ", choice.options());
        } else if (param instanceof PictureParam picture) {
            takes = picture.use() == PictureParam.Use.OVER_LIFE
                    ? "points, or none"
                    : "a file, or built-in "
                            + picture.builtIns().stream().map(Art::name).collect(joining(", "));
        }
        return "| `" + Strings.CS.removeStart(param.key(), Timing.PREFIX) + "` | "
                + (param.info().isGiven() ? "**" + initial + "**" : initial) + " | " + takes + " | "
                + param.info().help() + " |\n";
    }
}
