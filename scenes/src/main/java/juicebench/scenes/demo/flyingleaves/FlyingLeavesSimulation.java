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
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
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
        tree = new SwayingTree(FlyingLeavesScene.TREE, seed, assets);
        emitter = new LeafEmitter(WhiteNoise.branch(seed, -1));
    }

    @Override
    public void step(Input input, Values values) {
        tree.step(values);
        emitter.step(LeafParams.settings(values), TICK);
    }

    @Override
    public Optional<Vec> size(Values values) {
        return Optional.of(values.get(TreeParams.FRAME));
    }

    @Override
    public void draw(Canvas canvas, Values values) {
        Pen pen = new Pen(canvas, 1);
        String view = values.get(LeafParams.VIEW);
        if (view.equals("leaves")) {
            pen.paper();
        } else {
            tree.drawBackdrop(canvas, values);
            tree.draw(canvas, values);
        }
        if (view.equals("emitter")) {
            canvas.on(Layer.OVERLAY, () -> drawEmitter(pen, values));
        }
        canvas.on(Layer.SUBJECT, () -> drawLeaves(canvas, values));
    }

    private void drawLeaves(Canvas canvas, Values values) {
        Values drawn = values;
        Bitmap leaf = leaf(values);
        if (values.get(TreeParams.UNIT) == 0) {
            FittedPicture fitted = assets.get("leaf", new FittedPicture.AtMost(leaf, leafZoom(values)));
            drawn = values.with(LeafParams.SCALE, values.get(LeafParams.SCALE) * fitted.zoom());
            leaf = fitted.bitmap();
        }
        new LeafFall(emitter, LeafParams.settings(drawn), values.get(LeafParams.REPEAT_AFTER), origin(values))
                .draw(canvas, leaf);
    }

    Bitmap leaf(Values values) {
        return assets.picture(LeafParams.LEAF, values);
    }

    /** How many of the scene's pixels one pixel of the user's own art covers, if they have any. */
    OptionalDouble zoomOfOwnArt(Values values) {
        OptionalDouble ofTree = tree.zoomOfOwnArt(values);
        return ofTree.isEmpty() && hasOwnLeaf(values) ? OptionalDouble.of(leafZoom(values)) : ofTree;
    }

    /** The same tuning, for the user's art pixel for pixel. */
    Values inGamePixels(Values values) {
        double unit = zoomOfOwnArt(values).orElse(1);
        Values converted = tree.inGamePixels(values, unit)
                .with(LeafParams.SCALE, values.get(LeafParams.SCALE) * (leafZoom(values) / unit));
        for (ScalarParam distance : List.of(LeafParams.SPEED, LeafParams.GUST, LeafParams.FLUTTER)) {
            converted = converted.with(distance, values.get(distance) / unit);
        }
        for (VectorParam distance : List.of(LeafParams.GRAVITY, LeafParams.EMITTER, LeafParams.EXTENTS)) {
            converted = converted.with(distance, values.get(distance).times(1 / unit));
        }
        return converted;
    }

    /** The user's own leaf has the pixels of their own tree. Any other is only shrunk, if it is large. */
    private double leafZoom(Values values) {
        double side = Math.max(leaf(values).width(), leaf(values).height());
        OptionalDouble ofTree = tree.zoomOfOwnArt(values);
        if (hasOwnLeaf(values) && ofTree.isPresent() && LIKELY_LEAF.contains(side * ofTree.getAsDouble())) {
            return ofTree.getAsDouble();
        }
        return values.get(TreeParams.FIT) ? Math.min(1, LARGEST_FITTED_LEAF / side) : 1;
    }

    private static boolean hasOwnLeaf(Values values) {
        return values.get(LeafParams.LEAF) instanceof Art.Own;
    }

    /** The box, and the fan of headings out to where the fastest leaf would die in still air. */
    private void drawEmitter(Pen pen, Values values) {
        EmitterSettings settings = LeafParams.settings(values);
        EmitterSettings.Launch launch = settings.launch();
        Vec origin = origin(values);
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

    Vec origin(Values values) {
        return tree.crown(values).plus(values.get(LeafParams.EMITTER)).rounded();
    }

    @Override
    public void probe(Values values, ObjDoubleConsumer<String> out) {
        out.accept("alive", emitter.alive(LeafParams.settings(values)));
        out.accept("sway_px", tree.swayInPixels(values));
    }

    @Override
    public Guides guides(Values values) {
        return tree.guides(values).with(new Guides.Anchor(LeafParams.EMITTER, tree.crown(values)));
    }
}
