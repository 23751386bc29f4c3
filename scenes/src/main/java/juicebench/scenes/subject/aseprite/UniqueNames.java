package juicebench.scenes.subject.aseprite;

import java.util.HashMap;
import java.util.Map;

/** Aseprite lets layers and tags share a name, and a preset has to tell them apart. */
final class UniqueNames {
    private final Map<String, Integer> uses = new HashMap<>();

    String of(String name) {
        int use = uses.merge(name, 1, Integer::sum);
        return use == 1 ? name : of(name + " (" + use + ")");
    }
}
