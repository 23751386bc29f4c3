package juicebench.scenes.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.scenes.ability.Control;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Swatches;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.GodotShader;

/** A technique on show. It holds no state: a {@link Simulation} does. */
public interface Scene {
    About about();

    /** In the order of the sheet and of a saved preset. */
    List<Param<?>> params();

    /** With those that the user has added, by editing a shader. */
    default List<Param<?>> params(Values values) {
        Map<String, Param<?>> all = new LinkedHashMap<>();
        Stream.concat(params().stream(), shaders().stream().flatMap(shader -> shader.in(values).all().stream()))
                .forEach(param -> all.putIfAbsent(param.key(), param));
        return List.copyOf(all.values());
    }

    /** Those that the user can edit. */
    default List<ShaderParams> shaders() {
        return List.of();
    }

    /** A user's code as this scene compiles it. */
    default GodotShader asRun(GodotShader shader, Values values) {
        return shader;
    }

    /** The factory presets, each NAME.json in a presets folder beside the class. The window opens on the first. */
    List<String> presets();

    /** The built-in demonstrations. The first is the default. */
    List<Take> takes();

    /** The probes that the window plots at first. */
    List<Plot> plots();

    /** The real source of the technique. */
    List<Listing> code();

    Simulation start(long seed, Values values, Assets assets);

    default List<Control> controls() {
        return List.of();
    }

    /** Whether this input ends the demonstration, and puts the user in control. */
    default boolean takesOver(Input live, Values values) {
        return !live.isIdle();
    }

    /** The groups of parameters that only present the effect. Variations leave them alone until they are unlocked. */
    default Set<String> presentationGroups() {
        return Set.of("Art", "Placement", "Camera", "Light");
    }

    /** Whether the user can orbit and zoom. */
    default boolean hasCamera() {
        return false;
    }

    default boolean hasSound() {
        return false;
    }

    /** The colours that a palette file sets, in its order. */
    default List<ColourParam> palette() {
        return swatches().map(Swatches::colours).orElse(List.of());
    }

    /** Colours that belong to a palette picture, and are edited as one grid. */
    default Optional<Swatches> swatches() {
        return Optional.empty();
    }

    /** The nearest thing to these values that repeats exactly, after a multiple of {@code grain} ticks. */
    default Cycle cycle(Values values, int grain) throws UnfitException {
        throw new UnfitException(about().title() + " cannot loop, since its motion is not known to repeat exactly.");
    }

    /** The pictures that the effect acts on. With another of these, it is another effect. */
    default List<PictureParam> subjects() {
        return List.of();
    }

    /** With {@code subjectAlone}, the user's art is drawn pixel for pixel, whatever zoom the scene shows it at. */
    default FramePlan framing(Values values, Assets assets, boolean subjectAlone) {
        return FramePlan.of(values);
    }

    /** The tuned effect as Godot 4's files. It draws nothing yet. */
    default GodotExport forGodot(long seed, Values values, Assets assets) throws UnfitException {
        throw new UnfitException(about().title() + " has no export for Godot.");
    }

    default String id() {
        return about().id();
    }

    /** Tells it from every other scene, and is fit to name a file. */
    default String key() {
        return id();
    }

    default Optional<Param<?>> param(String key) {
        return params().stream().filter(param -> param.key().equals(key)).findFirst();
    }

    default Optional<Take> take(String name) {
        return takes().stream()
                .filter(take -> take.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
