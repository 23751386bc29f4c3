package juicebench.scenes.subject.node;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Unread;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.edit.TunedValue;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.subject.tree.SceneNode;
import org.apache.commons.lang3.function.TriConsumer;
import org.jspecify.annotations.Nullable;

/** What is tuned of a scene's nodes, as plain data: by node and key, the value it is tuned "to" and the one it was tuned "from". */
final class NodeTuning {
    static final String FIELD = "nodes";

    private static final String FROM = "from";
    private static final String TO = "to";

    /** One value that differs from the files. A material's is listed with the first node that has it. */
    record Change(SceneNode node, NodeParams.Tunable tunable) {
        /** A ParticleProcessMaterial's file has no place for the values of the node that plays it. */
        boolean isIn(Path file) {
            return FileNames.isScene(file) || tunable.param().info().part().equals(node.processPart());
        }
    }

    private NodeTuning() {}

    static List<Change> changes(Document document, NodeTree tree) {
        Set<List<String>> seen = new HashSet<>();
        return tree.nodes().values().stream()
                .filter(node -> Stream.of(node.part(), node.uniformPart(), node.materialPart(), node.processPart())
                        .anyMatch(document.parts()::containsKey))
                .flatMap(node -> NodeParams.of(node).stream().map(tunable -> new Change(node, tunable)))
                .filter(change -> {
                    Param<?> param = change.tunable().param();
                    return document.part(param.info().part()).values().holds(param)
                            && seen.add(List.of(param.info().part(), param.name()));
                })
                .toList();
    }

    /** With what is waiting for its node to come back. Paths start at {@code folder}. */
    static Map<String, Map<String, @Nullable Object>> write(Document document, Path folder) {
        Map<String, Map<String, @Nullable Object>> nodes = new LinkedHashMap<>();
        forEach(
                document.unread().fields().get(FIELD),
                (path, key, plain) -> nodes.computeIfAbsent(path, unused -> new LinkedHashMap<>())
                        .put(key, plain));
        NodeStage.treeOf(document)
                .ifPresent(tree -> changes(document, tree)
                        .forEach(change -> nodes.computeIfAbsent(change.node().path(), unused -> new LinkedHashMap<>())
                                .put(
                                        change.tunable().param().key(),
                                        write(document, change.tunable().param(), folder))));
        return nodes;
    }

    private static <T> Map<String, Object> write(Document document, Param<T> param, Path folder) {
        return new TreeMap<>(Map.of(
                FROM,
                param.write(document.was(param).orElse(param.initial()), folder),
                TO,
                document.write(param, folder)));
    }

    /** {@code warn} hears of each value that has to wait. */
    static Document read(Document untuned, @Nullable Object nodes, Path folder, Consumer<String> warn) {
        AtomicReference<Document> document = new AtomicReference<>(untuned);
        Map<String, Map<String, @Nullable Object>> waiting = new LinkedHashMap<>();
        forEach(nodes, (path, key, plain) -> {
            try {
                SceneNode node = NodeStage.treeOf(untuned)
                        .map(tree -> tree.nodes().get(path))
                        .orElseThrow(() -> new BadValueException("the scene has no such node"));
                Param<?> param = NodeParams.paramsOf(node).stream()
                        .filter(each -> each.key().equals(key))
                        .findFirst()
                        .orElseThrow(() -> new BadValueException("the node has no such key"));
                document.set(read(requireNonNull(document.get()), param, plain, folder));
            } catch (BadValueException e) {
                waiting.computeIfAbsent(path, unused -> new LinkedHashMap<>()).put(key, plain);
                warn.accept(Wording.quoted(key) + " of " + path + " is skipped: " + e.getMessage());
            }
        });
        Map<String, @Nullable Object> fields =
                new LinkedHashMap<>(untuned.unread().withoutFields(FIELD).fields());
        if (!waiting.isEmpty()) {
            fields.put(FIELD, waiting);
        }
        return requireNonNull(document.get())
                .withUnread(new Unread(fields, untuned.unread().values()));
    }

    /** A value may also be typed alone. */
    private static <T> Document read(Document document, Param<T> param, @Nullable Object plain, Path folder)
            throws BadValueException {
        Map<?, ?> ends =
                plain instanceof Map<?, ?> both && both.containsKey(TO) ? both : Collections.singletonMap(TO, plain);
        T tuned = param.read(ends.get(TO), folder);
        T earlier = ends.containsKey(FROM) ? param.read(ends.get(FROM), folder) : param.initial();
        TunedValue<T> value = new TunedValue<>(earlier, tuned).on(param.initial());
        Document changed = document.with(param, value.tuned());
        return value.was().equals(param.initial()) ? changed : changed.tunedFrom(param, value.was());
    }

    private static void forEach(@Nullable Object nodes, TriConsumer<String, String, @Nullable Object> each) {
        if (nodes instanceof Map<?, ?> byPath) {
            byPath.forEach((path, values) -> {
                if (values instanceof Map<?, ?> byKey) {
                    byKey.forEach((key, plain) -> each.accept(String.valueOf(path), String.valueOf(key), plain));
                }
            });
        }
    }
}
