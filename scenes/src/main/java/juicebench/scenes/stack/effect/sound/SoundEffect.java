package juicebench.scenes.stack.effect.sound;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.document.Sound;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.shaders.sound.SoundClip;

/** A sound, at a pitch that differs a little each time. */
public record SoundEffect(SoundClip clip) implements Effect {
    /** With no file yet. */
    public static final SoundEffect NONE = new SoundEffect(SoundClip.of(new double[1], Sound.SAMPLES_PER_SECOND));

    private static final ScalarParam VOLUME = Param.in("", "volume")
            .help("How loud it is, where 1 is the file as it is.")
            .scalar(0.8)
            .limits(0, 4);
    private static final ScalarParam PITCH = Param.in("", "pitch")
            .unit("x")
            .help("How high and how fast it plays.")
            .scalar(1)
            .slider(0.5, 2)
            .limits(0.2, 5);
    private static final ScalarParam SPREAD = Param.in("", "spread")
            .help("The share by which the pitch may differ, up or down.")
            .scalar(0.1)
            .slider(0, 0.5);

    private record Voice(SoundClip clip, double pitch, double volume) implements Sound {
        @Override
        public double[] samples() {
            double stride = pitch * clip.rate() / SAMPLES_PER_SECOND;
            return IntStream.range(0, (int) (clip.length() / stride))
                    .mapToDouble(i -> volume * clip.at(i * stride))
                    .toArray();
        }
    }

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "sound",
                "Sound",
                ActsOn.SURROUNDINGS,
                "It plays a WAV or Ogg file, or one of ours. The pitch differs a little each time, so that the tenth hit does not sound like a recording.");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(VOLUME, PITCH, SPREAD);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of();
    }

    @Override
    public boolean followsRealTime() {
        return true;
    }

    @Override
    public double length(Values values, double strength, Subject subject) {
        return clip.seconds() / (values.get(PITCH) * (1 - values.get(SPREAD)));
    }

    @Override
    public Values stretched(Values values, double factor, Subject subject) {
        return Timing.scaled(values, PITCH, 1 / factor);
    }

    @Override
    public List<String> builtInFiles() {
        return Stream.of(StackSound.values())
                .map(sound -> sound.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    @Override
    public Effect ofBuiltIn(String name) {
        return new SoundEffect(
                SoundClip.of(StackSound.valueOf(name.toUpperCase(Locale.ROOT)).samples(), Sound.SAMPLES_PER_SECOND));
    }

    @Override
    public Effect ofFile(Path file, Consumer<Path> beforeReading) throws BadInputException {
        try {
            return new SoundEffect(SoundClip.read(TextFiles.bytes(file, 32, "a sound")));
        } catch (IOException e) {
            throw new BadInputException(file + ": " + e.getMessage());
        }
    }

    @Override
    public void export(Values values, Setup setup, GodotObject node, GodotExport out) {
        node.with("stream", out.sound(node.name(), clip.extension(), clip.file()));
    }

    @Override
    public EffectRun start(Setup setup) {
        return new EffectRun() {
            private int played;

            @Override
            public double step(Firing firing, double delta, Pose pose) {
                double pitch = firing.get(PITCH)
                        * (1
                                + firing.get(SPREAD)
                                        * (2 * firing.random(setup.seed(), 0).unit() - 1));
                if (played != firing.count()) {
                    played = firing.count();
                    pose.play(new Voice(clip, pitch, firing.get(VOLUME) * Math.min(2, firing.strength())));
                }
                return pitch;
            }
        };
    }
}
