package juicebench.scenes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.preset.PresetWriter;
import juicebench.scenes.stack.edit.StackEdits;
import juicebench.scenes.stack.edit.SubjectFit;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.model.Effects;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StackEditsTest {
    private final Document stack = Stacks.of("""
            effects: [{id: 'white', type: 'flash', on: 'hit', delay: 0.1, values: {color: {from: '#ff0000', to: '#0000ff'}}},
                      {id: 'shove', type: 'knockback', on: 'hit'}],
            events: [{time: 0.5, name: 'hit'}]""");

    @Test
    void aCopyHasEveryValueAndGoesIntoAnotherStackWithAMarkerForItsEvent() throws BadInputException {
        Document pasted = StackEdits.paste(Stacks.of("effects: []"), StackEdits.copy(stack, "white"));

        assertThat(StackEdits.last(pasted).values())
                .isEqualTo(StackedEffect.find(stack, "white").orElseThrow().values());
        assertThat(pasted.arrangement().events())
                .extracting(Arrangement.Event::name)
                .containsExactly("hit");
    }

    @Test
    void aLengthStretchesEachOfAnEffectsTimes() {
        StackedEffect shove = StackEdits.last(stack);

        assertThat(PresetWriter.valuesText(StackEdits.lasting(stack, shove, 0.46, 1, Subjects.HERO)))
                .contains("\"out\": 0.1,", "\"back\": 0.36");
    }

    @Property(tries = 40, seed = "1")
    void afterAnyEditsTheIdsDifferAndThePresetReadsBackAsItIs(@ForAll long seed) throws BadInputException {
        Random random = new Random(seed);
        List<EffectChoice> choices =
                Effects.choices().stream().filter(choice -> !choice.needsFile()).toList();
        Document edited = stack;
        for (int edit = 0; edit < 12; edit++) {
            List<Arrangement.Slot> slots = edited.arrangement().slots();
            String id = slots.isEmpty()
                    ? ""
                    : slots.get(random.nextInt(slots.size())).id();
            edited = switch (slots.isEmpty() ? 0 : random.nextInt(7)) {
                case 0, 1 ->
                    StackEdits.add(
                            edited, choices.get(random.nextInt(choices.size())), Optional.empty(), "go", Subjects.HERO);
                case 2 -> StackEdits.duplicate(edited, id);
                case 3 -> StackEdits.move(edited, id, random.nextInt(9));
                case 4 -> StackEdits.remove(edited, id);
                case 5 ->
                    StackEdits.rename(
                            edited,
                            id,
                            List.of("white", "stage", "a.b", "é \"x\"").get(random.nextInt(4)));
                default -> StackEdits.paste(edited, StackEdits.copy(edited, id));
            };
        }
        String text = Json.document(PresetWriter.fields(edited, Path.of("")));
        PresetReading reading = Catalogue.readPreset(new JsonFile("a.json", text.getBytes(UTF_8)), Path.of(""));

        assertThat(edited.params()).extracting(Param::key).doesNotHaveDuplicates();
        assertThat(reading.remarks()).isEmpty();
        assertThat(reading.document()).isEqualTo(edited);
    }

    @Test
    void animatingALookThatWasAlwaysOnMakesItPlayOnTheEvent() {
        Document outlined = Stacks.of("effects: ['outline'], events: [{time: 1, name: 'die'}]");

        Document animated =
                Tweens.startVisibly(outlined, outlined.param("outline.width").orElseThrow());

        assertThat(StackEdits.last(animated).event()).isEqualTo("die");
        assertThat(StackEdits.last(animated).showsBetween()).isTrue();
    }

    @Test
    void tunedDistancesStayForASimilarHeroAndFollowOneOfAnotherSize(@TempDir Path folder) throws IOException {
        Document tuned = stack.with(StackParams.SUBJECT, block(folder, 64));
        ScalarParam distance = (ScalarParam) tuned.param("shove.distance").orElseThrow();

        assertThat(SubjectFit.replacing(tuned, block(folder, 50)).get(distance)).isEqualTo(12);
        assertThat(SubjectFit.replacing(tuned, block(folder, 16)).get(distance)).isEqualTo(3);
    }

    @Test
    void randomVariationsLeaveMutedEffectsAndTheStageAlone() {
        Document muted = StackEdits.with(stack, StackEdits.last(stack), Timing.MUTE, true);

        assertThat(muted.params())
                .filteredOn(param -> muted.scene().variesAtRandom(param.info(), muted))
                .isNotEmpty()
                .allMatch(param -> param.key().startsWith("white."));
    }

    private static Art block(Path folder, int side) throws IOException {
        return new Art.Own(Files.write(
                folder.resolve(side + ".png"), PictureFiles.encodePng(Bitmap.of(side, side, (x, y) -> 0xffff0000))));
    }
}
