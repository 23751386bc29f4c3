package juicebench.scenes.particles.model;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import juicebench.effects.particles.LifeTable;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Generated;
import juicebench.shaders.picture.Bitmap;

/** Samples an emitter's curves and ramps. */
record LifeTables(EmitterKind kind, Assets assets) {
    private static final int CHANNELS = LifeTable.CHANNELS;
    private static final int SAMPLES = 1025;
    // A slider or an animation changes one value at a time, and the curves stay.
    private static final Map<Art, LifeTable> EXACT = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Art, LifeTable> BAKED = Collections.synchronizedMap(new WeakHashMap<>());

    /** A CPUParticles2D reads the Curve or the Gradient itself, and the other kind a texture of it. */
    LifeTable of(Art art) {
        if (kind == EmitterKind.CPU && art instanceof GodotTexture texture) {
            return EXACT.computeIfAbsent(art, unused -> texture.overLife(SAMPLES));
        }
        return art instanceof Generated generated
                ? BAKED.computeIfAbsent(art, unused -> along(generated.make(1)))
                : along(assets.whole("", art));
    }

    /** The first channel of one for x, and of the other for y. */
    static LifeTable split(LifeTable across, LifeTable down) {
        float[] samples = new float[CHANNELS * SAMPLES];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) (i % CHANNELS == 0 ? across : down).at(Math.floorDiv(i, CHANNELS) / (SAMPLES - 1.0));
        }
        return LifeTable.of(samples);
    }

    static LifeTable colour(List<Double> rgba) {
        return LifeTable.of(
                rgba.get(0).floatValue(),
                rgba.get(1).floatValue(),
                rgba.get(2).floatValue(),
                rgba.get(3).floatValue());
    }

    /** Godot reads it along its diagonal. */
    private static LifeTable along(Bitmap picture) {
        if (picture == Bitmap.EMPTY) {
            return LifeTable.NONE;
        }
        int length = Math.max(picture.width(), picture.height());
        float[] samples = new float[CHANNELS * length];
        for (int i = 0; i < length; i++) {
            int x = i * picture.width() / length;
            int y = i * picture.height() / length;
            List<Double> rounded = Colours.channels(picture.pixel(x, y), CHANNELS);
            for (int channel = 0; channel < CHANNELS; channel++) {
                int at = CHANNELS * (y * picture.width() + x) + channel;
                samples[CHANNELS * i + channel] = picture.exactChannels()
                        .map(exact -> exact.get(at))
                        .orElse(rounded.get(channel).floatValue());
            }
        }
        return LifeTable.ofPixels(samples);
    }
}
