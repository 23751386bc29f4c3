package juicebench.scenes.document;

/** Something that a simulation announces for the ear. The app decides whether to play it. */
public interface Sound {
    int SAMPLES_PER_SECOND = 44_100;

    /** Each from -1 to 1. */
    double[] samples();
}
