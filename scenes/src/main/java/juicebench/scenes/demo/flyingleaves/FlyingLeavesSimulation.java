package juicebench.scenes.demo.flyingleaves;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.ObjDoubleConsumer;
import juicebench.effects.leaves.EmitterSettings;
import juicebench.effects.leaves.LeafEmitter;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.tree.SwayingTree;
import juicebench.scenes.demo.tree.TreeArt;
import juicebench.scenes.demo.tree.TreeParams;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** A run of the flying-leaves scene. */
final class FlyingLeavesSimulation implements Simulation {
    private static final int LARGEST_FITTED_LEAF = 16;
    // At the tree's zoom, a leaf of another size cannot be from the same game.
    private static final Range LIKELY_LEAF = new Range(4, 64);
    private static final Box FRAME = new Box(0, 0, TreeArt.WIDTH, TreeArt.HEIGHT);

    private final Assets assets;
    final SwayingTree tree;
    private final LeafEmitter emitter;

    FlyingLeavesSimulation(long seed, Assets assets) {
        this.assets = assets;
        tree = new SwayingTree(LeafParams.TREE, seed, assets);
        emitter = new LeafEmitter(emitterSeed(seed));
    }

    static long emitterSeed(long seed) {
        return WhiteNoise.branch(seed, -1);
    }

    @Override
    public void step(Input input, Document document) {
        tree.step(document);
        emitter.step(LeafParams.settings(document), TICK);
    }

    @Override
    public Optional<Vec> size(Document document) {
        return document.framing().size();
    }

    @Override
    public void draw(Canvas canvas, Document tuned) {
        Document document = matched(tuned);
        Pen pen = new Pen(canvas, 1);
        String view = document.get(LeafParams.VIEW);
        if (view.equals("leaves")) {
            pen.paper();
        } else {
            tree.drawBackdrop(canvas, document);
            tree.draw(canvas, document);
        }
        if (view.equals("emitter")) {
            canvas.on(Layer.OVERLAY, () -> drawEmitter(pen, document));
        }
        canvas.on(Layer.SUBJECT, () -> drawLeaves(canvas, document));
    }

    private void drawLeaves(Canvas canvas, Document document) {
        Bitmap leaf = leaf(document);
        double zoom = leafZoomInGame(document);
        if (document.framing().unit().isEmpty()) {
            FittedPicture fitted = assets.get("leaf", new FittedPicture.AtMost(leaf, leafZoom(document)));
            zoom = fitted.zoom();
            leaf = fitted.bitmap();
        }
        new LeafFall(emitter, LeafParams.settings(document), document.get(LeafParams.REPEAT_AFTER), origin(document))
                .draw(canvas, leaf, zoom);
    }

    /** With the tint and the box that suit the user's art. */
    private Document matched(Document document) {
        if (!LeafParams.MATCHES_ART.test(document)) {
            return document;
        }
        double size = boxSize(document);
        return document.with(LeafParams.MATCH_ART, false)
                .with(LeafParams.USE_RAMP, false)
                .with(
                        LeafParams.COLOR,
                        assets.getNow("tint", new LeafTint(tree.crownPicture(document), leaf(document))))
                .with(LeafParams.EMITTER, document.get(LeafParams.EMITTER).times(size))
                .with(LeafParams.EXTENTS, document.get(LeafParams.EXTENTS).times(size));
    }

    private double boxSize(Document document) {
        return LeafParams.MATCHES_ART.test(document) && document.get(LeafParams.TREE.leaves()) instanceof Art.Own
                ? tree.crownSize(document)
                : 1;
    }

    Bitmap leaf(Document document) {
        return assets.picture(LeafParams.LEAF, document);
    }

    /** How many of the scene's pixels one pixel of the user's own art covers, if they have any. */
    OptionalDouble zoomOfOwnArt(Document document) {
        OptionalDouble ofTree = tree.zoomOfOwnArt(document);
        return ofTree.isEmpty() && hasOwnLeaf(document) ? OptionalDouble.of(leafZoom(document)) : ofTree;
    }

    /** The same tuning, for the user's art pixel for pixel. */
    Document inGamePixels(Document tuned) {
        Document document = matched(tuned);
        double unit = zoomOfOwnArt(document).orElse(1);
        Document converted = tree.inGamePixels(document, unit);
        for (ScalarParam distance : List.of(LeafParams.SPEED, LeafParams.GUST, LeafParams.FLUTTER)) {
            converted = converted.with(distance, document.get(distance) / unit);
        }
        for (VectorParam distance : List.of(LeafParams.GRAVITY, LeafParams.EMITTER, LeafParams.EXTENTS)) {
            converted = converted.with(distance, document.get(distance).times(1 / unit));
        }
        return converted;
    }

    /** How many of the game's pixels one of the leaf's covers, in a document that is in those. */
    double leafZoomInGame(Document document) {
        return leafZoom(document) / document.framing().unit().orElse(1);
    }

    /** The user's own leaf has the pixels of their own tree. Any other is only shrunk, if it is large. */
    private double leafZoom(Document document) {
        double side = Math.max(leaf(document).width(), leaf(document).height());
        OptionalDouble ofTree = tree.zoomOfOwnArt(document);
        if (hasOwnLeaf(document) && ofTree.isPresent() && LIKELY_LEAF.contains(side * ofTree.getAsDouble())) {
            return ofTree.getAsDouble();
        }
        return document.get(TreeParams.FIT) ? Math.min(1, LARGEST_FITTED_LEAF / side) : 1;
    }

    private static boolean hasOwnLeaf(Document document) {
        return document.get(LeafParams.LEAF) instanceof Art.Own;
    }

    /** The box, and the fan of headings out to where the fastest leaf would die in still air. */
    private void drawEmitter(Pen pen, Document document) {
        EmitterSettings settings = LeafParams.settings(document);
        EmitterSettings.Launch launch = settings.launch();
        Vec origin = origin(document);
        double range = launch.speed().value() * settings.lifetime();
        DoubleFunction<Vec> rim = share -> origin.plus(
                Vec.heading(launch.direction() + share * launch.spread()).times(range));
        pen.fill(FRAME, 0xb0000000 | (Pen.PAPER & 0xffffff));
        pen.line(origin, rim.apply(0), Pen.FAINT);
        pen.line(origin, rim.apply(-1), Pen.MINT);
        pen.line(origin, rim.apply(1), Pen.MINT);
        for (int segment = -24; segment < 24; segment += 2) {
            pen.line(rim.apply(segment / 24.0), rim.apply((segment + 1) / 24.0), Pen.MINT);
        }
        Vec corner = origin.minus(new Vec(launch.extentX(), launch.extentY())).rounded();
        pen.outline(
                new Box(
                        corner.x(),
                        corner.y(),
                        Math.round(2 * launch.extentX()) + 1.0,
                        Math.round(2 * launch.extentY()) + 1.0),
                Pen.GOLD);
        pen.label("Born in the box", origin.x(), corner.y() - 12, Pen.GOLD);
        pen.label(
                "Spread " + Math.round(launch.spread()) + " degrees, range " + Math.round(range) + " px",
                TreeArt.WIDTH / 2.0,
                252,
                Pen.MINT);
    }

    Vec origin(Document document) {
        return tree.crown(document).plus(document.get(LeafParams.EMITTER)).rounded();
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        out.accept("alive", emitter.alive(LeafParams.settings(document)));
        out.accept("sway_px", tree.swayInPixels(document));
    }

    @Override
    public Guides guides(Document document) {
        return tree.guides(document)
                .with(new Guides.Anchor(LeafParams.EMITTER, tree.crown(document), boxSize(document)));
    }
}
