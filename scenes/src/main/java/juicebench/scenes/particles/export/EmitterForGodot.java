package juicebench.scenes.particles.export;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.Materials;
import juicebench.scenes.godot.export.ScriptText;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.PropertyValues;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.TextureWriter;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.model.EmissionPoints;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.particles.model.KindChange;
import juicebench.scenes.particles.play.EmitterReach;
import juicebench.scenes.particles.play.ParticleView;
import juicebench.scenes.particles.play.StagedEmitter;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Transform;
import org.apache.commons.lang3.Strings;

/**
 * Writes an emitter as a native node, with only what differs from Godot's defaults.
 *
 * @param shaded its ShaderMaterial, if it has one
 * @param assets its own
 */
public record EmitterForGodot(Emitter emitter, Optional<Material> shaded, Assets assets, GodotExport export) {
    private static final List<Param<?>> OF_ITEM =
            List.of(NodeProperties.MODULATE, NodeProperties.OWN_MODULATE, NodeProperties.FILTER, NodeProperties.REPEAT);

    /** With a demo of this size, which shows it at {@code place}. {@code tuned} is what it was before any change of kind. */
    public GodotExport alone(String name, Emitter tuned, long seed, Vec size, Vec place) throws UnfitException {
        GodotObject node = node(name).with("use_fixed_seed", true).with("seed", Integer.toUnsignedLong((int) seed));
        GodotObject demo = GodotObject.node("Demo", "Node2D")
                .holding(GodotObject.instance(name, export.effect("emitter", node))
                        .with("position", place));
        if (emitter.get(EmitterParams.ONE_SHOT)) {
            export.remark("It is a one-shot. Call restart() to fire it.");
            demo.with(
                    "script",
                    export.script(
                            EmitterForGodot.class,
                            "refire.gd",
                            Map.of(
                                    "seconds",
                                    Numbers.snap(
                                            StagedEmitter.periodOf(Stream.of(emitter)) * Simulation.TICK, 0.001))));
        }
        export.remark("It is one " + emitter.kind().type() + ", " + name
                + ". For the other kind of node, change \"Play as\", or pass --kind.");
        export.remark(
                "Its seed is fixed, so Godot 4.6 gives the particles that you saw. Untick Use Fixed Seed for new ones each time.");
        if (emitter.kind() == EmitterKind.CPU
                && emitter.get(EmitterParams.CPU_FORM).matches("ring|.*points")) {
            export.remark(
                    "On a ring or on points, this kind takes its places from the game's own generator, so those differ.");
        }
        List<String> lost = KindChange.lost(tuned, emitter.kind());
        if (!lost.isEmpty()) {
            export.remark("This kind lacks " + Wording.some(lost, 8) + ".");
        }
        export.offerScript(new GodotExport.Snippet(
                "the emitter",
                paths -> ScriptText.settingUp(
                        standingAlone(node),
                        "Put this on a new " + emitter.kind().type() + ".",
                        paths)));
        return export.demo(demo, size);
    }

    /** Its pictures and its shader are among the export's files. */
    public GodotObject node(String name) throws UnfitException {
        EmitterKind kind = emitter.kind();
        GodotObject node = GodotObject.node(name, kind.type());
        fill(node, OF_ITEM);
        GodotObject canvas = fill(GodotObject.resource("CanvasItemMaterial"), EmitterParams.OF_CANVAS_MATERIAL);
        shaded.map(material -> Materials.inFiles(export, name.toLowerCase(Locale.ROOT), material))
                .or(() -> Optional.of(canvas).filter(own -> !own.properties().isEmpty()))
                .ifPresent(material -> node.with("material", material));
        fill(
                node,
                kind.ofNode().stream()
                        .filter(param -> !param.equals(EmitterParams.EMITTING))
                        .toList());
        GodotObject motion = kind == EmitterKind.GPU
                ? fill(GodotObject.resource("ParticleProcessMaterial"), kind.ofProcess())
                : node;
        EmissionPoints.write(emitter, motion);
        if (kind == EmitterKind.GPU) {
            node.with("process_material", motion).with("visibility_rect", visibleArea());
        }
        emitter.kept()
                .forEach((property, value) -> (property.startsWith(Emitter.OF_PROCESS) ? motion : node)
                        .with(Strings.CS.removeStart(property, Emitter.OF_PROCESS), value));
        return node;
    }

    /** With no need of the export's files. */
    private GodotObject standingAlone(GodotObject exported) {
        GodotObject node = GodotObject.node(exported.name(), exported.type());
        exported.properties().forEach(node::with);
        shaded.ifPresent(
                material -> node.with("material", Materials.standingAlone(material, sampler -> Optional.empty())));
        Art art = emitter.get(EmitterParams.TEXTURE);
        return art.equals(Art.NONE)
                ? node
                : node.with(
                        EmitterParams.TEXTURE.name(),
                        TextureWriter.of(art)
                                .orElseGet(() -> ScriptText.picture(assets.whole("exported texture", art))));
    }

    /** Godot stops it while this is off the screen. It holds the particles however the node is turned. */
    private Variant visibleArea() {
        Box reach = EmitterReach.of(
                emitter,
                Transform.IDENTITY,
                ParticleView.of(emitter, Sampling.LINEAR, shaded, assets).size(),
                assets);
        double side = Math.ceil(Math.max(
                100,
                new Vec(
                                Math.max(-reach.x(), reach.x() + reach.width()),
                                Math.max(-reach.y(), reach.y() + reach.height()))
                        .length()));
        return Variant.call("Rect2", -side, -side, 2 * side, 2 * side);
    }

    private GodotObject fill(GodotObject owner, List<Param<?>> params) throws UnfitException {
        for (Param<?> param : params) {
            if (!emitter.get(param).equals(param.initial())) {
                owner.with(
                        param.name(),
                        param instanceof PictureParam picture
                                ? texture(picture)
                                : PropertyValues.write(param, emitter));
            }
        }
        return owner;
    }

    private Variant texture(PictureParam param) throws UnfitException {
        Art art = emitter.get(param);
        if (emitter.kind() == EmitterKind.CPU && param.use() == PictureParam.Use.OVER_LIFE) {
            try {
                return TextureWriter.held(art);
            } catch (BadValueException e) {
                throw new UnfitException(Wording.quoted(param.key()) + " cannot be exported: " + e.getMessage() + ".");
            }
        }
        return TextureWriter.of(art)
                .filter(unused -> art instanceof Generated)
                .orElseGet(() -> TextureWriter.withRegion(
                        art,
                        export.picture(
                                art instanceof Art.BuiltIn ? art.name() : "particle",
                                new GodotExport.Image(
                                        canvas -> assets.whole("exported " + param.name(), art),
                                        Material.samplingOf(art, Sampling.LINEAR)
                                                .mipmaps()))));
    }
}
