package juicebench.app.measure.endurance;

import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.management.ObjectName;
import org.apache.commons.lang3.function.Failable;

/** The bytes that the live objects of each class take. */
record ClassSizes(Map<String, Long> bytes) {
    private static final Pattern LINE = Pattern.compile("(?m)^ *\\d+: +\\d+ +(\\d+) +(\\S+)");

    static ClassSizes now() {
        Object histogram = Failable.call(() -> ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()}));
        return new ClassSizes(LINE.matcher(histogram.toString())
                .results()
                .collect(Collectors.toMap(line -> line.group(2), line -> Long.valueOf(line.group(1)), Long::sum)));
    }

    /** The largest first. Arrays and maps lead any such list, so our own classes get one too, to show who holds them. */
    String growthSince(ClassSizes earlier) {
        return "These classes grew most:\n" + growthSince(earlier, "") + "Of our own:\n"
                + growthSince(earlier, "juicebench.");
    }

    private String growthSince(ClassSizes earlier, String prefix) {
        return bytes.entrySet().stream()
                .filter(now -> now.getKey().startsWith(prefix))
                .map(now -> Map.entry(now.getKey(), now.getValue() - earlier.bytes.getOrDefault(now.getKey(), 0L)))
                .filter(growth -> growth.getValue() > 0)
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(15)
                .map(growth -> String.format(Locale.ROOT, "%,12d bytes  %s%n", growth.getValue(), growth.getKey()))
                .collect(Collectors.joining());
    }
}
