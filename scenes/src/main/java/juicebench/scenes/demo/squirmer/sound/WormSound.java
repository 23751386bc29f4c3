package juicebench.scenes.demo.squirmer.sound;

import juicebench.scenes.document.Sound;

/** What the worm and the fight sound like. */
public enum WormSound implements Sound {
    TEETH,
    EGG_FIRED,
    EGG_HATCHED,
    LASER,
    SHOT,
    HIT,
    EXPLOSION;

    @Override
    public double[] samples() {
        return WormSynth.samples(this);
    }
}
