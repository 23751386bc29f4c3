package juicebench.app.preset;

import java.util.List;
import java.util.Set;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;

/** Takes the user's art along to a factory preset, so that they can try each preset on it. A stack has its own way. */
public final class ArtCarryOver {
    private static final Set<String> PLACING_GROUPS = Set.of("Placement", "Anchors");

    private ArtCarryOver() {}

    /** With the pictures, how they are placed and the settings that only they have. One with art of its own keeps that. */
    public static Document onto(Document preset, Document current) {
        if (!preset.scene().equals(current.scene()) || !adaptsToOwnArt(current) || adaptsToOwnArt(preset)) {
            return preset;
        }
        Document dressed = preset.taking(
                List.copyOf(current.ownPictures().keySet().stream()
                        .filter(preset.params()::contains)
                        .toList()),
                current);
        return dressed.taking(
                preset.params().stream()
                        .filter(param -> PLACING_GROUPS.contains(param.info().group())
                                || (param.info().applies().test(dressed)
                                        && !param.info().applies().test(preset)))
                        .toList(),
                current);
    }

    private static boolean adaptsToOwnArt(Document document) {
        return document.scene()
                .as(HasOwnArt.class)
                .filter(scene -> !scene.adaptations().isEmpty())
                .filter(scene ->
                        scene.subjects().stream().anyMatch(subject -> document.get(subject) instanceof Art.Own))
                .isPresent();
    }
}
