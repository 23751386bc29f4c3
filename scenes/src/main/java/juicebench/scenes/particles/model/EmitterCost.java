package juicebench.scenes.particles.model;

import java.util.Optional;
import juicebench.scenes.param.Numbers;

/** Limits the work that an emitter's values ask for together, counted in steps of one particle. */
record EmitterCost(Emitter emitter) {
    // For a preprocess, and for a second of play. It is a few seconds of work.
    private static final long MOST_STEPS = 50_000_000;
    private static final int STEPS_FOR_TURBULENCE = 10;
    private static final int RATE_OF_PREPROCESS = 30;

    Optional<String> preprocessRefusal() {
        double preprocess = emitter.get(EmitterParams.PREPROCESS);
        // A GPUParticles2D takes only the steps of its last lifetime.
        double seconds = isGpu() ? Math.min(preprocess, emitter.get(EmitterParams.LIFETIME)) : preprocess;
        double limit = mostSteps() / (fixedRate() > 0 ? fixedRate() : RATE_OF_PREPROCESS);
        return seconds <= limit
                ? Optional.empty()
                : refusal("a preprocess of " + Numbers.format(preprocess) + " s is too long", limit, " s");
    }

    Optional<String> rateRefusal() {
        double rate = fixedRate() * (isGpu() ? emitter.get(EmitterParams.SPEED_SCALE) : 1);
        return rate <= mostSteps()
                ? Optional.empty()
                : refusal(Numbers.format(rate) + " steps a second are too many", mostSteps(), "");
    }

    private Optional<String> refusal(String excess, double limit, String unit) {
        return Optional.of(excess + " for " + emitter.get(EmitterParams.AMOUNT)
                + " particles; the limit for so many is " + Numbers.format(Math.floor(100 * limit) / 100) + unit);
    }

    /** Of all its particles together. */
    private double mostSteps() {
        int weight = emitter.hasTurbulence() ? STEPS_FOR_TURBULENCE : 1;
        return (double) MOST_STEPS / emitter.get(EmitterParams.AMOUNT) / weight;
    }

    private int fixedRate() {
        return emitter.get(emitter.kind().fixedFps());
    }

    private boolean isGpu() {
        return emitter.kind() == EmitterKind.GPU;
    }
}
