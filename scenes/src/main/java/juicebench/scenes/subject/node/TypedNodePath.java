package juicebench.scenes.subject.node;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.subject.tree.SceneNode;

/** Finds the node that a user names. That may also be as a script does, or as Godot's editor copies it, from the root's name. */
final class TypedNodePath {
    private TypedNodePath() {}

    /** A path below a node that could not be read gives that node, whose problems say why. */
    static String resolve(String text, NodeTree tree, Path file) throws BadValueException {
        String root = tree.root().name();
        return Stream.of(
                        text,
                        text.replaceFirst("^(\\./|\\$)", ""),
                        text.equals(root) ? "." : text.replaceFirst("^" + Pattern.quote(root) + "/", ""))
                .filter(tree.nodes()::containsKey)
                .findFirst()
                .or(() -> tree.nodes().values().stream()
                        .filter(node -> !node.problems().isEmpty() && text.startsWith(node.path() + "/"))
                        .map(SceneNode::path)
                        .findFirst())
                .orElseThrow(() -> new BadValueException(file + " has no node " + Wording.quoted(text) + "; "
                        + Wording.didYouMean(text, likely(text, tree))));
    }

    /** A bare name most likely means the node that has it. */
    private static List<String> likely(String text, NodeTree tree) {
        return tree.paths().stream()
                .filter(each -> each.endsWith("/" + text))
                .findFirst()
                .map(List::of)
                .orElse(tree.paths());
    }
}
