package juicebench.app.preset;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;

/**
 * A way to find nine tunings round the current one.
 *
 * @param swept the one parameter to step through; with none, every number changes at random
 * @param reach from 0 to 1: how far to go
 * @param shuffle decides the random changes
 * @param locked the keys to leave alone
 */
public record Variations(Optional<Param<?>> swept, double reach, long shuffle, Set<String> locked) {
    public static final int CELLS = 9;

    // At full reach, a number becomes up to this many times larger or smaller.
    private static final double WIDEST_FACTOR = 3;
    private static final MathContext DIGITS = new MathContext(3);

    /** One tuning, and what sets it apart: the swept parameter, or else the changed ones, the largest change first. */
    public record Cell(Values values, List<Param<?>> changed) {}

    /** A parameter that is one number, whole or not. */
    private record Dial(Param<?> param, double value, Range slider, double step, Function<Double, Values> set) {
        static Optional<Dial> of(Param<?> param, Values values) {
            if (param instanceof ScalarParam scalar) {
                return Optional.of(new Dial(
                        param,
                        values.get(scalar),
                        scalar.slider(),
                        scalar.step(),
                        number -> Values.NONE.with(scalar, number)));
            } else if (param instanceof CountParam count) {
                return Optional.of(new Dial(
                        param,
                        values.get(count),
                        count.slider(),
                        1,
                        number -> Values.NONE.with(count, (int) Math.round(number))));
            }
            return Optional.empty();
        }

        /** The slider's range, and the value too if it was typed beyond that. */
        Range room() {
            return new Range(Math.min(value, slider.min()), Math.max(value, slider.max()));
        }
    }

    /** Whether random variations change it, unless it is locked. */
    public static boolean varies(Param<?> param) {
        return param instanceof ScalarParam || param instanceof CountParam;
    }

    /** What can be swept at these values. */
    public List<Param<?>> sweepable(Preset preset) {
        return free(preset)
                .filter(param -> varies(param) || param instanceof ChoiceParam)
                .toList();
    }

    /** The current values are always among them. A sweep has fewer than nine where there are no more to be had. */
    public List<Cell> around(Preset preset) {
        Values values = preset.values();
        Optional<Param<?>> param = swept.filter(sweepable(preset)::contains);
        if (param.isEmpty()) {
            return IntStream.range(0, CELLS)
                    .mapToObj(cell -> cell == CELLS / 2 ? new Cell(values, List.of()) : random(preset, cell))
                    .toList();
        }
        List<Values> line = (param.get() instanceof ChoiceParam choice
                        ? choice.options().stream().map(option -> Values.NONE.with(choice, option))
                        : steps(Dial.of(param.get(), values).orElseThrow()))
                .map(values::with)
                .distinct()
                .toList();
        int first = Math.max(0, Math.min(line.indexOf(values) - CELLS / 2, line.size() - CELLS));
        return line.stream()
                .skip(first)
                .limit(CELLS)
                .map(each -> new Cell(each, List.of(param.get())))
                .toList();
    }

    private Stream<Param<?>> free(Preset preset) {
        return preset.params().stream()
                .filter(param ->
                        !locked.contains(param.key()) && param.info().applies().test(preset.values()));
    }

    /** In proportion, so what is switched off by a zero stays off. */
    private Cell random(Preset preset, int cell) {
        Values values = preset.values();
        Map<Param<?>, Double> sizes = new LinkedHashMap<>();
        for (Dial dial : free(preset)
                .flatMap(param -> Dial.of(param, preset.values()).stream())
                .toList()) {
            // A stream for each number, so that locking one leaves the others as they were.
            double power = new SplittableRandom(
                                    Objects.hash(shuffle, cell, dial.param().key()))
                            .nextDouble(-1, 1)
                    * reach;
            double scaled = BigDecimal.valueOf(dial.value() * Math.pow(WIDEST_FACTOR, power))
                    .round(DIGITS)
                    .doubleValue();
            double number = dial.room().clamp(scaled);
            Values varied = values.with(dial.set().apply(number));
            if (!varied.equals(values)) {
                sizes.put(dial.param(), Math.abs(Math.log(number / dial.value())));
            }
            values = varied;
        }
        return new Cell(
                values,
                sizes.keySet().stream()
                        .sorted(Comparator.comparing(sizes::get).reversed())
                        .toList());
    }

    /** Evenly along the slider, through the current value. At full reach, nine of them span it. */
    private Stream<Values> steps(Dial dial) {
        Range room = dial.room();
        double share = reach / (CELLS - 1);
        double stride = Math.max(dial.step(), Numbers.snap(share * (room.max() - room.min()), dial.step()));
        IntToDoubleFunction at = room.isLogarithmic()
                ? count -> dial.value() * Math.pow(room.max() / room.min(), share * count)
                : count -> dial.value() + stride * count;
        // Enough to get nine even where several round to the same.
        int most = CELLS * CELLS;
        return IntStream.rangeClosed(-most, most)
                .mapToObj(count ->
                        count == 0 ? dial.value() : room.clamp(Numbers.snap(at.applyAsDouble(count), dial.step())))
                .sorted()
                .map(dial.set());
    }
}
