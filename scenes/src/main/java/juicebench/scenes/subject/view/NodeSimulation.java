package juicebench.scenes.subject.view;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.play.EmitterDrag;
import juicebench.scenes.particles.play.EmitterHandles;
import juicebench.scenes.particles.play.ParticleView;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.scenes.subject.tree.Track;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Transform;
import org.jspecify.annotations.Nullable;

/** Plays a scene's nodes. All but its emitters are worked out from the tick alone. */
public final class NodeSimulation implements Simulation {
    private static final int MOST_CLOCKS = 4096;

    /** The last view of the content, and what it was worked out from. */
    private record Framed(NodeStates states, Viewpoint viewpoint) {}

    private final Function<Document, Optional<Staging>> staging;
    private final ColourParam background;
    private final Function<Document, Optional<VectorParam>> position;
    private final Assets assets;
    private final Map<SpriteClock.Start, SpriteClock> clocks = new HashMap<>();
    private final NodeEmitters emitters;
    private final EmitterDrag drag = new EmitterDrag();
    private Set<SceneNode> concerned = Set.of();
    private boolean isAnimated;
    private @Nullable Document followed;
    // The drag, in the world's pixels.
    private Vec carried = Vec.ZERO;
    private int tick;
    private @Nullable Framed framed;

    /** {@code staging} is empty for a scene that cannot be read. {@code position} is the picked node's, if it has one. */
    public NodeSimulation(
            Function<Document, Optional<Staging>> staging,
            ColourParam background,
            Function<Document, Optional<VectorParam>> position,
            Assets assets) {
        this.staging = staging;
        this.background = background;
        this.position = position;
        this.assets = assets;
        emitters = new NodeEmitters(assets);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // An equal document would only cost the time of looking at it again.
    public void step(Input input, Document document) {
        Vec before = drag.offset();
        drag.step(input);
        if (document != followed || !drag.offset().equals(before)) {
            follow(document);
        }
        tick++;
        if (isAnimated) {
            follow(document);
            staging.apply(document).ifPresent(shown -> emitters.obey(shown, tick));
        }
        if (input.pressed().contains(Input.Key.ACTION)) {
            emitters.restart();
        }
        emitters.step();
    }

    /** A scene with no emitter costs a step nothing. */
    @SuppressWarnings("ReferenceEquality")
    private void follow(Document document) {
        staging.apply(document).ifPresent(shown -> {
            if (document != followed) {
                concerned = NodeEmitters.concerned(shown);
                isAnimated = shown.playing().stream()
                        .flatMap(animation -> animation.tracks().stream())
                        .map(Track::node)
                        .anyMatch(concerned::contains);
            }
            NodeStates states = states(shown, document);
            carried = drag.offset().equals(Vec.ZERO) ? Vec.ZERO : drag.offset().times(1 / zoom(states));
            emitters.follow(states, new Placements(states, concerned::contains), document, carried);
        });
        followed = document;
    }

    private double zoom(NodeStates states) {
        Transform view = viewpoint(new Placements(states), states).world();
        return new Vec(view.xx(), view.yx()).length();
    }

    @Override
    public Optional<Vec> size(Document document) {
        return staging.apply(document)
                .map(shown ->
                        shown.view() == Staging.View.CONTENT ? content(shown).size() : shown.size());
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        follow(document);
        Set<Boolean> adding = new HashSet<>();
        canvas.on(Layer.BACKDROP, () -> new Pen(canvas, 1).fill(canvas.whole(), document.get(background)));
        staging.apply(document)
                .map(shown -> states(shown, document))
                .ifPresent(states -> canvas.on(Layer.SUBJECT, () -> {
                    Placements placements = new Placements(states);
                    Viewpoint viewpoint = viewpoint(placements, states);
                    for (Placements.CanvasPlane plane : placements.planes) {
                        Transform view = viewpoint.of(plane);
                        for (PlacedNode item : placements.inOrder(plane)) {
                            Runnable drawing = () -> draw(canvas, item, plane, view, states, adding);
                            item.clip().ifPresentOrElse(clip -> canvas.clip(view.around(clip), drawing), drawing);
                        }
                    }
                }));
        if (document.get(background) >>> 24 != 0) {
            canvas.on(Layer.BACKDROP, () -> adding.add(false));
        }
        if (adding.contains(true)) {
            canvas.finish(frame ->
                    frame.readAlphaAs(adding.contains(false) ? Target.Alpha.COVERAGE_AND_LIGHT : Target.Alpha.LIGHT));
        }
        if (document.get(background) >>> 24 == 0xff) {
            // A game's window ignores the alpha that a blend mode leaves.
            canvas.on(Layer.BACKDROP, () -> canvas.finish(Target::dropAlpha));
        }
    }

    /** {@code adding} hears whether it is particles that add light. */
    private void draw(
            Canvas canvas,
            PlacedNode item,
            Placements.CanvasPlane plane,
            Transform view,
            NodeStates states,
            Set<Boolean> adding) {
        SceneNode node = item.node();
        Values values = states.of(node);
        Material material = states.material(node, item.material());
        List<Double> modulate = Colours.times(item.modulate(), values.get(NodeProperties.OWN_MODULATE));
        double seconds = tick * TICK % 3600;
        if (node.emitter().isPresent()) {
            Emitter emitter = emitters.emitterOf(node);
            boolean isOwnPlain = item.material().equals(node.material())
                    && item.material().filter(NodeMaterial::isShaded).isEmpty();
            ParticleView particles = ParticleView.of(
                    emitter,
                    item.sampling(),
                    isOwnPlain ? Optional.empty() : Optional.of(material),
                    assets.within(node.part()));
            emitters.stagedOf(node)
                    .forEachRun((frame, model) -> particles
                            .item(canvas, frame, model, view, seconds)
                            .modulate(modulate, lightOn(particles.material(), plane))
                            .draw());
            adding.add(particles.addsLight());
            return;
        }
        Quad quad = item.quad().orElseThrow();
        Sampling sampling = item.sampling().withMipmaps(item.sampling().mipmaps() && quad.hasMipmaps());
        canvas.item(quad.picture())
                .region(quad.source())
                .sampling(quad.tiled() ? sampling.with(Sampling.Edge.REPEAT) : sampling)
                .asNode(quad.place(), item.world(), view)
                .modulate(Colours.times(modulate, values.get(NodeProperties.COLOUR)), lightOn(material, plane))
                .material(material, seconds)
                .draw();
        adding.add(false);
    }

    private static List<Double> lightOn(Material material, Placements.CanvasPlane plane) {
        return material.shader().renderModes().contains("unshaded") ? Colours.WHITE : plane.tint;
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        out.accept("time", tick * TICK);
        out.accept(
                "frame",
                staging.apply(document)
                        .map(shown -> states(shown, document).frame(shown.picked()))
                        .orElse(0));
        out.accept("particles", emitters.count());
    }

    @Override
    public Guides guides(Document document) {
        return new Guides(
                Stream.concat(
                                anchor(document).stream(),
                                staging
                                        .apply(document)
                                        .filter(shown ->
                                                shown.picked().emitter().isPresent())
                                        .stream()
                                        .flatMap(shown -> handles(states(shown, document), document)))
                        .toList(),
                Map.of());
    }

    private Stream<Guides.Handle> handles(NodeStates states, Document document) {
        Placements placements = new Placements(states);
        Viewpoint viewpoint = viewpoint(placements, states);
        return placements.planes.stream()
                .flatMap(plane -> placements.inOrder(plane).stream()
                        .filter(item -> item.node().equals(states.staging.picked()))
                        .flatMap(item -> new EmitterHandles(
                                        states.emitter(item.node()),
                                        viewpoint.of(plane).after(NodeEmitters.placeOf(item, states.staging, carried)),
                                        viewpoint.size(),
                                        document::param)
                                .all().stream()));
    }

    /** The picked node can be dragged, unless its parent is turned or stretched. */
    private Optional<Guides.Handle> anchor(Document document) {
        return position.apply(document)
                .flatMap(param -> staging.apply(document).flatMap(shown -> {
                    NodeStates states = states(shown, document);
                    Placements placements = new Placements(states);
                    return placements
                            .roundPicked
                            .map(viewpoint(placements, states).world()::after)
                            .filter(axes -> axes.xy() == 0 && axes.yx() == 0 && axes.xx() == axes.yy() && axes.xx() > 0)
                            .map(axes -> new Guides.Anchor(param, new Vec(axes.right(), axes.down()), axes.xx()));
                }));
    }

    private Viewpoint viewpoint(Placements placements, NodeStates states) {
        return states.staging.view() == Staging.View.CONTENT
                ? content(states.staging)
                : Viewpoint.ofGame(placements, states);
    }

    /** Of the files' own values at the start, so that the frame holds still while a node is tuned or plays. */
    private Viewpoint content(Staging shown) {
        if (framed == null
                || !framed.states().staging.equals(shown)
                || !framed.states().hasCurrentPictures()) {
            NodeStates untuned = new NodeStates(shown, part -> Values.NONE, assets, 0, new HashMap<>());
            framed = new Framed(untuned, Viewpoint.ofContent(new Placements(untuned), untuned));
        }
        return framed.viewpoint();
    }

    private NodeStates states(Staging shown, Document document) {
        if (clocks.size() > MOST_CLOCKS) {
            clocks.clear();
        }
        return new NodeStates(shown, part -> document.part(part).values(), assets, tick, clocks);
    }
}
