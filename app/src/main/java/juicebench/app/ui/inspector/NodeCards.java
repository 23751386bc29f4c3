package juicebench.app.ui.inspector;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.app.ui.widget.Card;
import juicebench.app.workspace.document.LiveContents;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import org.apache.commons.lang3.StringUtils;

/** What there is to say about an open Godot scene: what is broken, and once what is not drawn. */
final class NodeCards {
    private static final int MOST_LISTED = 3;

    private final OpenDocuments documents;
    private final OwnPictures pictures;
    private final LiveContents contents;
    private final Trigger changes = new Trigger();
    private final Set<Scene> dismissed = new HashSet<>();

    NodeCards(OpenDocuments documents, OwnPictures pictures, LiveContents contents) {
        this.documents = documents;
        this.pictures = pictures;
        this.contents = contents;
        contents.problem().listen(changes::fire);
        documents.watch(history -> all().stream().map(Card::text).toList()).listen(changes::fire);
    }

    Signal changes() {
        return changes;
    }

    List<Card> all() {
        List<Card> cards = new ArrayList<>();
        Document document = documents.current();
        boolean wasRead = document.contents().isPresent() || document.material().isPresent();
        contents.problem()
                .get()
                .ifPresent(problem ->
                        cards.add(Card.problem(problem + (wasRead ? ". It is shown as it last was." : "."))));
        documents
                .as(HasEmitters.class)
                .ifPresent(scene -> scene.refusals(document)
                        .forEach(why -> cards.add(
                                Card.problem(StringUtils.capitalize(why) + ". It plays as if that were 0."))));
        documents.as(HasNodes.class).ifPresent(scene -> {
            // The picked node's own pictures have cards of their own.
            Collection<Path> ofPicked = document.ownPictures().values();
            Stream<String> unread = scene.pictureFiles(document).entrySet().stream()
                    .filter(used -> !ofPicked.contains(used.getKey()))
                    .flatMap(used -> pictures.files().state(used.getKey()).problem().stream()
                            .map(why -> used.getValue() + ": " + used.getKey().getFileName() + " " + why));
            List<String> problems = Stream.concat(
                            scene.problems(document).stream().map(problem -> problem.replace(scene.file() + ": ", "")),
                            unread)
                    .map(StringUtils::capitalize)
                    .toList();
            if (!problems.isEmpty()) {
                cards.add(Card.problem(String.join(".\n", problems.subList(0, Math.min(problems.size(), MOST_LISTED)))
                        + (problems.size() > MOST_LISTED
                                ? ".\nAnd " + (problems.size() - MOST_LISTED) + " more."
                                : ".")));
            }
            List<String> remarks = dismissed.contains(scene) ? List.of() : scene.remarks(document);
            if (!remarks.isEmpty()) {
                cards.add(Card.aside(String.join("\n", remarks)).offering("Dismiss", () -> {
                    dismissed.add(scene);
                    changes.fire();
                }));
            }
        });
        return cards;
    }
}
