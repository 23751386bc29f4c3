package juicebench.app.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.VectorParam;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "params",
        description = "Lists the parameters, with their values, ranges and help.",
        footer = {"  juicebench params screen-shake --preset Handheld", "  juicebench params my-preset.json --json"})
final class ParamsCommand extends Subcommand {
    @Mixin
    private TargetArgument target = new TargetArgument();

    @Option(
            names = "--json",
            description = "Prints an array of {key, type, value, default, min, max, unit, help, given, choices}.")
    private boolean json;

    @Override
    int run(Juicebench app) throws BadInputException, IOException {
        Document document = target.load(app).document();
        List<Param<?>> params = document.params().stream()
                .filter(param -> !param.info().part().equals(HasStage.PART))
                .toList();
        if (json) {
            app.print(params.stream()
                    .map(param -> "  " + Json.oneLine(entry(param, document)))
                    .collect(joining(",\n", "[\n", "\n]")));
            return 0;
        }
        for (Param<?> param : params) {
            ParamInfo info = param.info();
            String unit = info.unit().isEmpty() ? "" : " " + info.unit();
            String initial = spelled(Values.NONE, param) + (info.isGiven() ? ", given by the author" : "");
            app.print(param.key() + " = " + spelled(document, param) + unit + "  (" + param.type() + "; default "
                    + initial + ")");
            app.print("    " + info.help());
            app.print("    "
                    + hintedRange(param, document)
                            .map(range -> "Its range is " + range.describe() + ". ")
                            .orElse("") + "Takes " + param.expects() + ".");
        }
        return 0;
    }

    private static Map<String, @Nullable Object> entry(Param<?> param, Document document) {
        Map<String, @Nullable Object> entry = new LinkedHashMap<>();
        entry.put("key", param.key());
        entry.put("type", param.type());
        entry.put("value", document.write(param, Path.of("")));
        entry.put("default", Values.NONE.write(param, Path.of("")));
        entry.put(
                "min",
                range(param, document)
                        .map(range -> new BigDecimal(Numbers.format(range.min())))
                        .orElse(null));
        entry.put(
                "max",
                range(param, document)
                        .map(range -> new BigDecimal(Numbers.format(range.max())))
                        .orElse(null));
        entry.put("unit", param.info().unit());
        entry.put("help", param.info().help());
        entry.put("given", param.info().isGiven());
        if (param instanceof ChoiceParam choice) {
            entry.put("choices", choice.options());
        }
        return entry;
    }

    /** As --set takes it. */
    private static String spelled(ValueLookup values, Param<?> param) {
        Object plain = values.write(param, Path.of(""));
        if ((param instanceof VectorParam || param instanceof TupleParam) && plain instanceof List<?> parts) {
            return parts.toString().replaceAll("[\\[\\] ]", "");
        }
        return plain instanceof String text ? text : Json.oneLine(plain);
    }

    private static Optional<Range> range(Param<?> param, Document document) {
        return hintedRange(param, document).or(param::bounds);
    }

    private static Optional<Range> hintedRange(Param<?> param, Document document) {
        return document.scene().as(HasStage.class).flatMap(scene -> scene.hintedRange(param, document));
    }
}
