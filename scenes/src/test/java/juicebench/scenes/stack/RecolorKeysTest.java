package juicebench.scenes.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.recolor.RecolorEffect;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecolorKeysTest {
    @ParameterizedTest
    @ValueSource(ints = {16, 400, 401, 600, 800, 1024, 1600})
    void eachColourOfADitherBecomesAKey(int side) {
        List<Integer> colours = List.of(0xff102030, 0xff405060, 0xff708090, 0xffa0b0c0);
        Bitmap dither = Bitmap.of(side, side, (x, y) -> colours.get(x % 2 + 2 * (y % 2)));
        RecolorEffect recolor = new RecolorEffect();

        Values values = recolor.suitedTo(new Subject.Measuring(Sprite.of(dither), Selection.WHOLE, false).make());

        assertThat(recolor.params().stream()
                        .filter(param -> param.name().startsWith("key"))
                        .limit(colours.size())
                        .map(key -> values.get((ColourParam) key)))
                .containsExactlyInAnyOrderElementsOf(colours);
    }
}
