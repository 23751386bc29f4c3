package juicebench.scenes.godot.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.Property;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.picture.PictureFiles;

/** What a project.godot says about drawing, with Godot 4's defaults. */
public record ProjectSettings(GodotFile file) {
    private static final Vec USUAL_VIEWPORT = new Vec(1152, 648);
    private static final String SNAPPING = "the project's snapping to pixels";

    public static ProjectSettings of(GodotProject project) {
        return new ProjectSettings(GodotProject.settingsIn(project.root().resolve(GodotProject.MARKER)));
    }

    public Vec viewport() {
        Range sides = new Range(1, PictureFiles.LARGEST_SIDE);
        return new Vec(
                        sides.clamp(
                                Variant.numberOf(setting("display", "window/size/viewport_width"), USUAL_VIEWPORT.x())),
                        sides.clamp(Variant.numberOf(
                                setting("display", "window/size/viewport_height"), USUAL_VIEWPORT.y())))
                .rounded();
    }

    public boolean setsViewport() {
        return !viewport().equals(USUAL_VIEWPORT);
    }

    /** Of a node that inherits its filter and its repeat. */
    public Sampling sampling() {
        int filter = (int) Variant.numberOf(setting("rendering", "textures/canvas_textures/default_texture_filter"), 1);
        int repeat = (int) Variant.numberOf(setting("rendering", "textures/canvas_textures/default_texture_repeat"), 0);
        return new Sampling(
                filter == 1 || filter == 2,
                filter >= 2,
                repeat == 1 ? Sampling.Edge.REPEAT : repeat == 2 ? Sampling.Edge.MIRROR : Sampling.Edge.CLAMP);
    }

    /** As 0xAARRGGBB. */
    public int clearColour() {
        List<Double> channels = Variant.numbersOf(setting("rendering", "environment/defaults/default_clear_color"));
        return 0xff000000 | Colours.argb(channels.isEmpty() ? List.of(0.3, 0.3, 0.3) : channels);
    }

    /** What the project asks for that we do not draw. */
    public List<String> notDrawn() {
        return Stream.of(
                        Map.entry("2d/snap/snap_2d_transforms_to_pixel", SNAPPING),
                        Map.entry("2d/snap/snap_2d_vertices_to_pixel", SNAPPING),
                        Map.entry("viewport/hdr_2d", "the project's HDR 2D"))
                .filter(each -> setting("rendering", each.getKey()).equals(Variant.Word.TRUE))
                .map(Map.Entry::getValue)
                .distinct()
                .toList();
    }

    /** The value of a global uniform. A sampler's is a link, as seen from {@code from}. */
    public Optional<Variant> global(Uniform uniform, String from) {
        return Optional.ofNullable(Variant.fieldsOf(setting("shader_globals", uniform.name()))
                        .get("value"))
                .filter(unused -> uniform.scope() == Uniform.Scope.GLOBAL)
                .map(value -> value instanceof Variant.Text path
                        ? path.value().isEmpty()
                                ? Variant.Word.NULL
                                : new Variant.Link("Texture2D", path.value(), "", from)
                        : value);
    }

    /** With the project's numbers as the defaults of its global uniforms. */
    GodotShader withGlobals(GodotShader shader) {
        GodotShader result = shader;
        for (Uniform uniform : shader.uniforms()) {
            List<Double> numbers = global(uniform, "")
                    .map(value -> value instanceof Variant.Word flag
                            ? List.of(flag.equals(Variant.Word.TRUE) ? 1.0 : 0.0)
                            : Variant.numbersOf(value))
                    .orElse(List.of());
            if (global(uniform, "").isPresent()
                    && numbers.size() >= uniform.initial().size()) {
                result = result.withGlobal(
                        uniform.withInitial(numbers.subList(0, uniform.initial().size())));
            }
        }
        return result;
    }

    private Variant setting(String section, String key) {
        return file.property(section, key).map(Property::value).orElse(Variant.Word.NULL);
    }
}
