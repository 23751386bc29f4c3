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
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;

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
    public record Cell(Document document, List<Param<?>> changed) {}

    /** A parameter that is one number, whole or not. */
    private record Dial(
            Param<?> param, double value, Range slider, double step, BiFunction<Document, Double, Document> set) {
        static Optional<Dial> of(Param<?> param, Document document) {
            if (param instanceof ScalarParam scalar) {
                return Optional.of(new Dial(
                        param,
                        document.get(scalar),
                        scalar.slider(),
                        scalar.step(),
                        (base, number) -> base.with(scalar, number)));
            } else if (param instanceof CountParam count) {
                return Optional.of(new Dial(
                        param,
                        document.get(count),
                        count.slider(),
                        1,
                        (base, number) -> base.with(count, (int) Math.round(number))));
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
    public List<Param<?>> sweepable(Document document) {
        return free(document)
                .filter(param -> varies(param) || param instanceof ChoiceParam)
                .toList();
    }

    /** The current values are always among them. A sweep has fewer than nine where there are no more to be had. */
    public List<Cell> around(Document document) {
        Optional<Param<?>> param = swept.filter(sweepable(document)::contains);
        if (param.isEmpty()) {
            return IntStream.range(0, CELLS)
                    .mapToObj(cell -> cell == CELLS / 2 ? new Cell(document, List.of()) : random(document, cell))
                    .toList();
        }
        List<Document> line = (param.get() instanceof ChoiceParam choice
                        ? choice.options().stream().map(option -> document.with(choice, option))
                        : steps(Dial.of(param.get(), document).orElseThrow(), document))
                .distinct()
                .toList();
        int first = Math.max(0, Math.min(line.indexOf(document) - CELLS / 2, line.size() - CELLS));
        return line.stream()
                .skip(first)
                .limit(CELLS)
                .map(each -> new Cell(each, List.of(param.get())))
                .toList();
    }

    private Stream<Param<?>> free(Document document) {
        return document.params().stream()
                .filter(param ->
                        !locked.contains(param.key()) && document.scene().applies(param.info(), document));
    }

    /** In proportion, so what is switched off by a zero stays off. */
    private Cell random(Document document, int cell) {
        Document result = document;
        Map<Param<?>, Double> sizes = new LinkedHashMap<>();
        for (Dial dial : free(document)
                .filter(param -> document.scene().variesAtRandom(param.info(), document))
                .flatMap(param -> Dial.of(param, document).stream())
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
            Document varied = dial.set().apply(result, number);
            if (!varied.get(dial.param()).equals(result.get(dial.param()))) {
                sizes.put(dial.param(), Math.abs(Math.log(number / dial.value())));
            }
            result = varied;
        }
        return new Cell(
                result,
                sizes.keySet().stream()
                        .sorted(Comparator.comparing(sizes::get).reversed())
                        .toList());
    }

    /** Evenly along the slider, through the current value. At full reach, nine of them span it. */
    private Stream<Document> steps(Dial dial, Document document) {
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
                .map(number -> dial.set().apply(document, number));
    }
}
