package juicebench.scenes.subject.view;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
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
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Transform;
import org.jspecify.annotations.Nullable;

/** Plays a scene's nodes. Every frame is worked out from the tick alone. */
public final class NodeSimulation implements Simulation {
    private static final int MOST_CLOCKS = 4096;

    /** The last view of the content, and what it was worked out from. */
    private record Framed(NodeStates states, Viewpoint viewpoint) {}

    private final Function<Document, Optional<Staging>> staging;
    private final ColourParam background;
    private final Function<Document, Optional<VectorParam>> position;
    private final Assets assets;
    private final Map<SpriteClock.Start, SpriteClock> clocks = new HashMap<>();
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
    }

    @Override
    public void step(Input input, Document document) {
        tick++;
    }

    @Override
    public Optional<Vec> size(Document document) {
        return staging.apply(document)
                .map(shown ->
                        shown.view() == Staging.View.CONTENT ? content(shown).size() : shown.size());
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        canvas.on(Layer.BACKDROP, () -> new Pen(canvas, 1).fill(canvas.whole(), document.get(background)));
        staging.apply(document)
                .map(shown -> states(shown, document))
                .ifPresent(states -> canvas.on(Layer.SUBJECT, () -> {
                    Placements placements = new Placements(states);
                    Viewpoint viewpoint = viewpoint(placements, states);
                    for (Placements.CanvasPlane plane : placements.planes) {
                        Transform view =
                                (plane.followsCamera ? viewpoint.world() : viewpoint.screen()).after(plane.transform);
                        for (PlacedNode item : placements.inOrder(plane)) {
                            Runnable drawing = () -> draw(canvas, item, plane, view, states);
                            item.clip().ifPresentOrElse(clip -> canvas.clip(view.around(clip), drawing), drawing);
                        }
                    }
                }));
        if (document.get(background) >>> 24 == 0xff) {
            // A game's window ignores the alpha that a blend mode leaves.
            canvas.on(Layer.BACKDROP, () -> canvas.finish(Target::dropAlpha));
        }
    }

    private void draw(Canvas canvas, PlacedNode item, Placements.CanvasPlane plane, Transform view, NodeStates states) {
        Quad quad = item.quad().orElseThrow();
        Values values = states.of(item.node());
        Material material = states.material(item.node(), item.material());
        Sampling sampling = item.sampling().withMipmaps(item.sampling().mipmaps() && quad.hasMipmaps());
        canvas.item(quad.picture())
                .region(quad.source())
                .sampling(quad.tiled() ? sampling.with(Sampling.Edge.REPEAT) : sampling)
                .asNode(quad.place(), item.world(), view)
                .modulate(
                        PlacedNode.times(
                                PlacedNode.times(item.modulate(), values.get(NodeProperties.OWN_MODULATE)),
                                values.get(NodeProperties.COLOUR)),
                        material.shader().renderModes().contains("unshaded") ? PlacedNode.WHITE : plane.tint)
                .material(material, tick * TICK % 3600)
                .draw();
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        out.accept("time", tick * TICK);
        out.accept(
                "frame",
                staging.apply(document)
                        .map(shown -> states(shown, document).frame(shown.picked()))
                        .orElse(0));
    }

    /** The picked node can be dragged, unless its parent is turned or stretched. */
    @Override
    public Guides guides(Document document) {
        return position.apply(document)
                .flatMap(param -> staging.apply(document).flatMap(shown -> {
                    NodeStates states = states(shown, document);
                    Placements placements = new Placements(states);
                    return placements
                            .roundPicked
                            .map(viewpoint(placements, states).world()::after)
                            .filter(axes -> axes.xy() == 0 && axes.yx() == 0 && axes.xx() == axes.yy() && axes.xx() > 0)
                            .map(axes -> Guides.NONE.with(
                                    new Guides.Anchor(param, new Vec(axes.right(), axes.down()), axes.xx())));
                }))
                .orElse(Guides.NONE);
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
            framed = new Framed(untuned, Viewpoint.ofContent(new Placements(untuned)));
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
