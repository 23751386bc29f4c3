package juicebench.scenes.demo.tree;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import juicebench.effects.curve.ColourRamp;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.document.Document;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.Materials;
import juicebench.scenes.godot.export.ScriptText;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.texture.TextureWriter;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/**
 * The tree as two sprites. The leaves are the root, so that their material shows in the inspector wherever it is dragged.
 *
 * @param document in the game's pixels, from {@link SwayingTree#inGamePixels}
 */
public record TreeForGodot(SwayingTree tree, Document document, GodotExport export) {
    /** With its origin at the foot of the trunk. */
    public GodotObject node() {
        TreeShape shape = tree.shape(document);
        Box crown = SwayingTree.place(shape.leaves(), TreeParams.CROWN, document, Vec.ZERO, 1);
        Box trunk = SwayingTree.place(shape.bark(), TreeParams.TRUNK, document, Vec.ZERO, 1);
        Bitmap bark = shape.bark().bitmap();
        GodotObject root = GodotObject.node("Tree", "Sprite2D")
                .unfiltered()
                .with(
                        "material",
                        Materials.inFiles(export, "leaf_sway", material()).with("resource_local_to_scene", true))
                .with("scale", new Vec(zoom(), zoom()))
                .with("texture", export.picture("leaves", lit(shape.leaves().bitmap())))
                .with("offset", Vec.centreOf(crown).times(1 / zoom()));
        if (bark != Bitmap.EMPTY) {
            Vec scale = new Vec(trunk.width() / bark.width(), trunk.height() / bark.height());
            root.holding(GodotObject.sprite(
                            "Bark",
                            export.picture("bark", lit(bark)),
                            new Vec(trunk.x(), trunk.y()).times(1 / zoom()),
                            scale.times(1 / zoom()))
                    .with("show_behind_parent", true));
        }
        root.holding(GodotObject.node("Phase", "Node")
                .with("script", export.scriptAsItIs(TreeForGodot.class, "tree_phase.gd")));
        if (bark != Bitmap.EMPTY && shape.bark().zoom() != shape.leaves().zoom()) {
            export.remark("The bark and the leaves have pixels of different sizes, as they do here.");
        }
        if (tree.light(document) != 0xffffffff) {
            export.remark("The light's tint is baked into the pictures.");
        }
        export.remark("The noise is baked into two pictures. The shadow is left out.");
        export.offerMaterial(SwayParams.UNIFORMS.slot(), pastedMaterial());
        return root;
    }

    /** The root's scale. */
    public double zoom() {
        TreeShape.Piece leaves = tree.shape(document).leaves();
        return leaves.box().width()
                * document.get(TreeParams.SCALE)
                / leaves.bitmap().width();
    }

    private GodotObject pastedMaterial() {
        return Materials.standingAlone(material(), sampler -> {
            boolean second = sampler.equals(SwayParams.NOISE_B);
            if (second && !document.get(SwayParams.STEP_SECOND_NOISE)) {
                return Optional.of(GodotObject.resource("GradientTexture1D")
                        .with(
                                "gradient",
                                TextureWriter.gradient(
                                        ColourRamp.solid(SwayNoise.FLAT.bitmap().pixel(0, 0)))));
            }
            return Optional.of(Materials.noiseTexture(second ? 1 : 0, SwayParams.noiseSettings(document), false))
                    .filter(unused -> !sampler.sampler());
        });
    }

    /** For the leaves' own sprite. {@code node} holds whatever else the script is to add to it. */
    public void offerScript(String what, GodotObject node, String purpose) {
        export.offerScript(new GodotExport.Snippet(
                what,
                paths -> ScriptText.settingUp(
                                node.with("material", pastedMaterial()),
                                "Put this on the Sprite2D that shows a tree's leaves. " + purpose,
                                paths)
                        + "\t(material as ShaderMaterial).set_shader_parameter(\"tree_phase\", randf())\n"));
    }

    /** Adds the effect, and a demo of it before the backdrop. */
    public GodotExport standing(String name, GodotObject root) {
        double unit = document.framing().unit().orElseThrow();
        return export.demo(
                GodotObject.node("Demo", "Node2D")
                        .holding(GodotObject.sprite(
                                "Backdrop",
                                export.picture("backdrop", tree.backdrop(document)),
                                Vec.ZERO,
                                new Vec(1 / unit, 1 / unit)))
                        .holding(GodotObject.instance("Tree", export.effect(name, root))
                                .with("position", tree.foot(document))),
                new Vec(TreeArt.WIDTH, TreeArt.HEIGHT),
                unit);
    }

    private Material material() {
        return tree.material(document, document.get(SwayParams.TIME_SCALE));
    }

    /** The shader overwrites COLOR, and so would lose a modulate. */
    private Bitmap lit(Bitmap picture) {
        List<Double> light = Colours.channels(tree.light(document), 4);
        return tree.light(document) == 0xffffffff
                ? picture
                : Bitmap.of(picture.width(), picture.height(), (x, y) -> {
                    List<Double> own = Colours.channels(picture.pixel(x, y), 4);
                    return Colours.argb(IntStream.range(0, 4)
                            .mapToObj(i -> own.get(i) * light.get(i))
                            .toList());
                });
    }
}
