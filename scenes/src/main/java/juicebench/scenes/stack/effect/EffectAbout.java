package juicebench.scenes.stack.effect;

import java.util.List;

/**
 * What an effect is called, and how it explains itself.
 *
 * @param type the public name, used by presets
 * @param howItWorks two sentences
 * @param rules the classes of the effects library that it is made of
 */
public record EffectAbout(String type, String title, ActsOn actsOn, String howItWorks, List<Class<?>> rules) {

    public EffectAbout(String type, String title, ActsOn actsOn, String howItWorks, Class<?>... rules) {
        this(type, title, actsOn, howItWorks, List.of(rules));
    }
}
