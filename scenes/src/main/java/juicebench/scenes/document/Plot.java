package juicebench.scenes.document;

import java.util.Optional;

/**
 * A probe that tells much about a scene.
 *
 * @param envelope another probe, between whose plus and minus this one swings
 */
public record Plot(String probe, Optional<String> envelope) {
    public static Plot of(String probe) {
        return new Plot(probe, Optional.empty());
    }

    public Plot within(String other) {
        return new Plot(probe, Optional.of(other));
    }
}
