package juicebench.app.ui.plot;

import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One side's values of a probe, by tick. NaN is a tick that is not known yet.
 *
 * @param side "a" or "b"
 * @param envelope what it swings between the plus and minus of
 */
public record Series(String side, IntToDoubleFunction values, Optional<IntToDoubleFunction> envelope) {
    /** Every value that is drawn between these ticks. */
    DoubleStream drawn(int first, int last) {
        DoubleStream bounds = envelope.stream()
                .flatMapToDouble(reach -> IntStream.rangeClosed(first, last).mapToDouble(reach))
                .flatMap(reach -> DoubleStream.of(reach, -reach));
        return DoubleStream.concat(IntStream.rangeClosed(first, last).mapToDouble(values), bounds)
                .filter(Double::isFinite);
    }
}
