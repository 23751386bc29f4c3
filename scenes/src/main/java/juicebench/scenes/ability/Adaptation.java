package juicebench.scenes.ability;

import java.util.List;
import java.util.Set;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;

/**
 * A setting whose default suits a scene to the user's own art, such as by taking the stock trunk from under their tree.
 *
 * @param setting it applies only while there is something to adapt
 * @param off its value at which nothing is adapted
 * @param overridden the parameters that have no say until then
 */
public record Adaptation<T>(Param<T> setting, T off, List<? extends Param<?>> overridden) {
    /**
     * What a preset or a command asks for by name, it gets. A preset that names most keys and not the setting was
     * saved before there was one, and keeps its look too.
     */
    public static Document honouring(Set<String> named, Document document) {
        Document result = document;
        for (Adaptation<?> adaptation :
                document.scene().as(HasOwnArt.class).map(HasOwnArt::adaptations).orElse(List.of())) {
            result = adaptation.offIfAsked(named, result);
        }
        return result;
    }

    private Document offIfAsked(Set<String> named, Document document) {
        if (named.contains(setting.key()) || !setting.info().applies().test(document)) {
            return document;
        }
        List<Param<?>> all = document.scene().params();
        boolean savedWhole =
                2 * all.stream().filter(param -> named.contains(param.key())).count() > all.size();
        boolean asked = overridden.stream()
                .filter(param -> named.contains(param.key()))
                .map(document::get)
                .anyMatch(value -> !(value instanceof Art.Own) && !value.equals(Art.NONE));
        return savedWhole || asked ? document.with(setting, off) : document;
    }
}
