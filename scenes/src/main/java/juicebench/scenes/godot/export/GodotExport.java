package juicebench.scenes.godot.export;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Vec;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;

/** One effect for Godot 4: the files of its folder, what the clipboard gets, and what both leave out. */
public final class GodotExport {
    public static final String DEMO = "demo.tscn";

    /** It is drawn only if it is needed, since that may take OpenGL. */
    public record Image(Function<Canvas, Bitmap> draw, boolean mipmaps) {}

    /** What the export's preview plays: a document's subject alone, or all of its frame. */
    public record Likeness(Document document, boolean subjectAlone) {}

    /** Text that stands alone. It is given a way to respell the paths of the user's pictures. */
    public record Snippet(String what, Function<UnaryOperator<String>, String> text) {}

    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Map<String, Image> images = new LinkedHashMap<>();
    private final Map<String, byte[]> sounds = new LinkedHashMap<>();
    private final Map<String, Snippet> materials = new LinkedHashMap<>();
    private final List<String> remarks = new ArrayList<>();
    private Optional<Snippet> script = Optional.empty();
    private final Map<String, GodotShader> shaders = new HashMap<>();
    private final Map<String, Set<String>> remarksOnCopies = new LinkedHashMap<>();
    private Vec window = Vec.ZERO;
    private String effect = "";
    private Optional<Likeness> likeness = Optional.empty();

    /** The scene to drag into a game. */
    public Variant.Link effect(String name, GodotObject root) {
        Variant.Link scene = scene(name, root);
        effect = scene.path();
        return scene;
    }

    public Variant.Link scene(String name, GodotObject root) {
        return file("PackedScene", name + ".tscn", GodotFile.ofScene(root).text());
    }

    /** The subject of this document, drawn alone, is what the scene to drag in draws. */
    public void looksLike(Document document) {
        likeness = Optional.of(new Likeness(document, true));
    }

    /** For an effect that draws nothing itself: this document's frame shows what it does to a game's. */
    public void actsLike(Document document) {
        likeness = Optional.of(new Likeness(document, false));
    }

    public Likeness likeness(Document exported) {
        return likeness.orElse(new Likeness(exported, true));
    }

    /** A scene that shows the effect off, in a window of this size. */
    public GodotExport demo(GodotObject root, Vec size) {
        window = size;
        Variant.Link fit = script(
                GodotExport.class, "demo_window.gd", Map.of("size", Variant.call("Vector2i", size.x(), size.y())));
        texts.put(
                DEMO,
                GodotFile.ofScene(root.holding(
                                GodotObject.node("DemoWindow", "Node").with("script", fit)))
                        .text());
        return this;
    }

    /** For an effect at its art's own size: a camera shows it at the zoom that it had in a frame of this size. */
    public GodotExport demo(GodotObject root, Vec size, double zoom) {
        if (zoom == 1) {
            return demo(root, size);
        }
        // Large art gets a window with more pixels, within reason, rather than losing its own.
        double sharper = Math.max(1, Math.min(4, 1 / zoom));
        return demo(
                root.holding(GodotObject.node("Zoom", "Camera2D")
                        .with("anchor_mode", 0)
                        .with("zoom", new Vec(zoom, zoom).times(sharper))),
                size.times(sharper).rounded());
    }

    public Variant.Link file(String type, String name, String text) {
        texts.put(name, text);
        return new Variant.Link(type, name);
    }

    /** One of our scripts, with these defaults for its exported variables. */
    public Variant.Link script(Class<?> home, String name, Map<String, Object> defaults) {
        return file("Script", name, ScriptText.tuned(home, name, defaults));
    }

    public Variant.Link scriptAsItIs(Class<?> home, String name) {
        return script(home, name, Map.of());
    }

    public Variant.Link picture(String name, Bitmap picture) {
        return picture(name, new Image(canvas -> picture, false));
    }

    public Variant.Link picture(String name, Image image) {
        String file = name.toLowerCase(Locale.ROOT).replace('.', '_') + ".png";
        while (images.containsKey(file)) {
            file = "other_" + file;
        }
        images.put(file, image);
        return new Variant.Link("Texture2D", file);
    }

    /** {@code name} is fit for a file, and no other sound has it. */
    public Variant.Link sound(String name, String extension, byte[] content) {
        String file = name.toLowerCase(Locale.ROOT) + extension;
        sounds.put(file, content);
        return new Variant.Link("AudioStream", file);
    }

    /** {@code slot} names the shader. */
    public void offerMaterial(String slot, GodotObject material) {
        materials.put(
                slot,
                new Snippet(slot, paths -> GodotFile.ofResource(material, paths).text()));
    }

    public void offerScript(Snippet snippet) {
        script = Optional.of(snippet);
    }

    /** One that is among the files. */
    public void offerScript(Variant.Link file) {
        offerScript(new Snippet(file.path(), paths -> requireNonNull(texts.get(file.path()))));
    }

    /** A sentence on what is left out, or is not as it is here. */
    public void remark(String sentence) {
        remarks.add(sentence);
    }

    /** One that holds only if this file is written. */
    void remarkOnCopy(String file, String sentence) {
        remarksOnCopies.computeIfAbsent(file, unused -> new LinkedHashSet<>()).add(sentence);
    }

    void cameFrom(Variant.Link file, GodotShader shader) {
        shaders.put(file.path(), shader);
    }

    /** What its shader files are copies of, by their names. */
    public Map<String, GodotShader> shaders() {
        return Collections.unmodifiableMap(shaders);
    }

    /** Its scenes and resources refer to a file that the game has, in place of the one of this name. */
    public void referTo(String name, String resourcePath) {
        texts.remove(name);
        images.remove(name);
        remarksOnCopies.remove(name);
        texts.replaceAll((file, text) -> !file.matches(".*\\.(tscn|tres)")
                ? text
                : GodotFile.parseStart(text)
                        .with(
                                "ext_resource",
                                link -> link.textOf("path").equals(name)
                                        ? link.withAttribute("path", Variant.of(resourcePath))
                                        : link)
                        .text());
    }

    public Map<String, String> texts() {
        return Collections.unmodifiableMap(texts);
    }

    public Map<String, byte[]> sounds() {
        return Collections.unmodifiableMap(sounds);
    }

    public Map<String, Image> images() {
        return Collections.unmodifiableMap(images);
    }

    /** By the slot of each one's shader. */
    public Map<String, Snippet> materials() {
        return Collections.unmodifiableMap(materials);
    }

    public Snippet script() {
        return script.orElseThrow();
    }

    public List<String> remarks() {
        return Stream.concat(remarksOnCopies.values().stream().flatMap(Set::stream), remarks.stream())
                .distinct()
                .toList();
    }

    public Vec window() {
        return window;
    }

    public String effectFile() {
        return effect;
    }
}
