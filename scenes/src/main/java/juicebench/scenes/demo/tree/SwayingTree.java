package juicebench.scenes.demo.tree;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import juicebench.effects.leaves.LeafSway;
import juicebench.effects.leaves.SwaySettings;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/** A tree whose leaves are drawn through the sway shader. */
public final class SwayingTree {
    // Distortion is a share of the picture, so a tuft of grass would sway by less than a pixel and seem still.
    private static final double SMALLEST_ROOTED_SIDE = 96;
    private static final double MOST_GAIN = 4;
    private static final Vec STOCK_CROWN = new Vec(166, 118);

    private final TreeParams params;
    private final long seed;
    private final Assets assets;
    private final LeafSway sway = new LeafSway();

    public SwayingTree(TreeParams params, long seed, Assets assets) {
        this.params = params;
        this.seed = seed;
        this.assets = assets;
    }

    public void step(Document document) {
        sway.step(SwayParams.settings(document), Simulation.TICK);
    }

    /** How far the noise has scrolled, 0..1. */
    public double travelled() {
        // Summed steps fall a hair short of a whole round, and a loop must come back to the very same frame.
        return sway.travelled() > 1 - 1e-9 ? 0 : sway.travelled();
    }

    public SwayNoise noiseA(Document document) {
        return noise(SwayParams.NOISE_A, 0, document);
    }

    public SwayNoise noiseB(Document document) {
        return document.get(SwayParams.STEP_SECOND_NOISE) ? noise(SwayParams.NOISE_B, 1, document) : SwayNoise.FLAT;
    }

    /** The push at the middle of the leaves' picture, in that picture's pixels. */
    public double swayInPixels(Document document) {
        return shape(document).leaves().original().width()
                * root(document).freedomAt(new Vec(0.5, 0.5))
                * sway.push(SwayParams.settings(withRoot(document)), noiseA(document), noiseB(document), 0.5, 0.5);
    }

    public Vec foot(Document document) {
        return document.get(params.foot()).rounded();
    }

    /** The middle of the crown, in the scene. */
    public Vec crown(Document document) {
        return crownAtRest(document).plus(document.get(TreeParams.CROWN));
    }

    /** The leaves' picture. */
    public Bitmap crownPicture(Document document) {
        return shape(document).leaves().original();
    }

    /** How large the crown is beside one of ours. */
    public double crownSize(Document document) {
        TreeShape.Piece leaves = fitted(document).leaves();
        return leaves.zoom()
                / Math.max(
                        STOCK_CROWN.x() / leaves.silhouette().bounds().width(),
                        STOCK_CROWN.y() / leaves.silhouette().bounds().height());
    }

    public Guides guides(Document document) {
        Vec trunk = foot(document).plus(shape(document).bark().centre().times(document.get(TreeParams.SCALE) / 2));
        double reach = Math.abs(SwayParams.settings(withRoot(document)).distortion())
                * shape(document).leaves().original().width();
        double typical = reach
                * Math.hypot(noiseA(document).deviation(), noiseB(document).deviation())
                / 2;
        return new Guides(
                Stream.of(
                                new Guides.Anchor(params.foot(), Vec.ZERO),
                                new Guides.Anchor(TreeParams.TRUNK, trunk),
                                new Guides.Anchor(TreeParams.CROWN, crownAtRest(document)))
                        // That of a missing part would lie on the foot's, and move nothing.
                        .filter(anchor ->
                                params.showsBark(document) || !anchor.param().equals(TreeParams.TRUNK))
                        .filter(anchor ->
                                params.showsLeaves(document) || !anchor.param().equals(TreeParams.CROWN))
                        .toList(),
                Map.of(
                        SwayParams.DISTORTION.key(),
                        String.format(Locale.ROOT, "%.1f px range, typically ±%.1f px", reach, typical),
                        params.leaves().key(),
                        shape(document).leaves().isSolid()
                                ? "It has no transparency, so all of its rectangle sways"
                                : "",
                        params.stockParts().key(),
                        params.showsLeaves(document) ? "" : "Add your leaves, or turn this on, to see a sway"));
    }

    public Bitmap backdrop(Document document) {
        return assets.covering(params.backdrop(), document, TreeArt.WIDTH, TreeArt.HEIGHT);
    }

    public void drawBackdrop(Canvas canvas, Document document) {
        canvas.on(Layer.BACKDROP, () -> canvas.item(backdrop(document)).draw());
    }

    /** The tree in its place, and its shadow. */
    public void draw(Canvas canvas, Document document) {
        Vec foot = foot(document);
        Vec frame = document.framing().size().orElse(new Vec(TreeArt.WIDTH, TreeArt.HEIGHT));
        Texture whole = canvas.offscreen((int) frame.x(), (int) frame.y(), () -> {
            drawBark(canvas, document, foot, 1);
            drawLeaves(canvas, document, foot, 1, 0);
        });
        Box drawn = reach(document, 1).moved(foot.x(), foot.y()).within(new Box(0, 0, frame.x(), frame.y()));
        Supplier<CanvasItem> tree = () -> canvas.item(whole)
                .region(drawn)
                .pivot(foot.x() - drawn.x(), foot.y() - drawn.y())
                .at(foot.x(), foot.y());
        canvas.on(Layer.BACKDROP, () -> TreeShadow.draw(canvas, tree, foot, baseWidth(document)));
        canvas.on(Layer.SUBJECT, () -> tree.get().tint(light(document)).draw());
    }

    private double baseWidth(Document document) {
        TreeShape.Piece standing = params.showsBark(document)
                ? shape(document).bark()
                : shape(document).leaves();
        return standing.silhouette().lowest().width() * standing.zoom() * document.get(TreeParams.SCALE);
    }

    public int light(Document document) {
        return document.get(TreeParams.LIGHT);
    }

    /** {@code size} is 1 for the tree as it stands in the scene. */
    public void drawBark(Canvas canvas, Document document, Vec foot, double size) {
        TreeShape.Piece bark = shape(document).bark();
        canvas.item(bark.bitmap())
                .over(place(bark, TreeParams.TRUNK, document, foot, size))
                .draw();
    }

    /** {@code phase}, 0..1, is how far ahead in the motion these leaves are. */
    public void drawLeaves(Canvas canvas, Document document, Vec foot, double size, double phase) {
        leaves(canvas, document, size).accept(foot, phase);
    }

    /** Draws them at any foot and phase, with one material for all. */
    ObjDoubleConsumer<Vec> leaves(Canvas canvas, Document document, double size) {
        TreeShape.Piece leaves = shape(document).leaves();
        // The shader only uses TIME x time_scale. Giving it the sum so far keeps a dragged time scale from jumping.
        Material material = material(document, 1);
        return (foot, phase) -> canvas.item(leaves.bitmap())
                .centred()
                .over(place(leaves, TreeParams.CROWN, document, foot, size))
                .material(material, travelled() + phase)
                .draw();
    }

    Material material(Document document, double timeScale) {
        Bitmap first = noiseA(document).bitmap();
        Bitmap second = noiseB(document).bitmap();
        return SwayParams.afterSteps(withRoot(document))
                .with(SwayParams.TIME_SCALE, timeScale)
                .materialOf(SwayParams.UNIFORMS, assets)
                .withBuiltIn(sampler -> sampler.equals(SwayParams.NOISE_A) ? first : second);
    }

    /** With the values that the shader gets. */
    private Document withRoot(Document document) {
        Root root = root(document);
        Bitmap picture = shape(document).leaves().original();
        double gain = root.equals(Root.NONE)
                ? 1
                : new Range(1, MOST_GAIN).clamp(SMALLEST_ROOTED_SIDE / Math.max(picture.width(), picture.height()));
        return SwayParams.rooted(document, root, gain);
    }

    private Root root(Document document) {
        return params.showsBark(document)
                ? Root.NONE
                : Root.of(shape(document).leaves(), document.get(params.rootSide()), document.get(params.rootLength()));
    }

    /** All that the tree can cover at {@code size}, from its foot, in whole pixels. */
    Box reach(Document document, double size) {
        return reach(document, size, false);
    }

    /** Without its pictures' clear margins, unless the shader has been edited and may draw in them. */
    Box filledReach(Document document, double size) {
        return reach(document, size, !document.holdsCode());
    }

    private Box reach(Document document, double size, boolean trimmed) {
        TreeShape shape = shape(document);
        Box bark = place(shape.bark(), TreeParams.TRUNK, document, Vec.ZERO, size);
        Box leaves = place(shape.leaves(), TreeParams.CROWN, document, Vec.ZERO, size);
        SwaySettings settings = SwayParams.settings(withRoot(document));
        double push = Math.abs(settings.distortion()) / (settings.autoCentre() ? 2 : 1);
        double padX = (push + Math.abs(settings.offsetU())) * leaves.width();
        double padY = (push + Math.abs(settings.offsetV())) * leaves.height();
        if (trimmed) {
            bark = shape.bark().filledIn(bark);
            leaves = shape.leaves().filledIn(leaves);
        }
        double left = Math.floor(Math.min(bark.x(), leaves.x() - padX));
        double top = Math.floor(Math.min(bark.y(), leaves.y() - padY));
        double right = Math.ceil(Math.max(bark.x() + bark.width(), leaves.x() + leaves.width() + padX));
        double bottom = Math.ceil(Math.max(bark.y() + bark.height(), leaves.y() + leaves.height() + padY));
        return new Box(left, top, right - left, bottom - top);
    }

    static Box place(TreeShape.Piece part, VectorParam shift, Document document, Vec foot, double size) {
        return part.placed(document.get(shift).times(size), document.get(TreeParams.SCALE) * size, foot);
    }

    private Vec crownAtRest(Document document) {
        return foot(document).plus(shape(document).leaves().centre().times(document.get(TreeParams.SCALE)));
    }

    /** How many of the scene's pixels one pixel of the user's own leaves or bark covers, if they have either. */
    public OptionalDouble zoomOfOwnArt(Document document) {
        if (document.get(params.leaves()) instanceof Art.Own) {
            return OptionalDouble.of(fitted(document).leaves().zoom());
        }
        return document.get(params.bark()) instanceof Art.Own
                ? OptionalDouble.of(fitted(document).bark().zoom())
                : OptionalDouble.empty();
    }

    /** The same tuning, in pixels of which each is {@code unit} of the scene's. */
    public Document inGamePixels(Document document, double unit) {
        Document converted = document.framed(document.framing().withUnit(unit));
        for (VectorParam distance : List.of(params.foot(), TreeParams.TRUNK, TreeParams.CROWN)) {
            converted = converted.with(distance, document.get(distance).times(1 / unit));
        }
        return converted;
    }

    /** With a frame that holds all of the tree, and as much of {@code room} round its foot as a picture can. */
    public Document framed(Document document, Box room) {
        Box tree = reach(document, 1);
        Vec spare = new Vec(
                        Math.max(0, PictureFiles.LARGEST_SIDE - tree.width()),
                        Math.max(0, PictureFiles.LARGEST_SIDE - tree.height()))
                .times(0.5);
        Box more = room.within(new Box(
                tree.x() - spare.x(),
                tree.y() - spare.y(),
                tree.width() + 2 * spare.x(),
                tree.height() + 2 * spare.y()));
        Vec corner = new Vec(Math.min(tree.x(), more.x()), Math.min(tree.y(), more.y())).rounded();
        Vec end = new Vec(
                        Math.max(tree.x() + tree.width(), more.x() + more.width()),
                        Math.max(tree.y() + tree.height(), more.y() + more.height()))
                .rounded();
        return document.with(params.foot(), corner.times(-1))
                .framed(document.framing().withSize(end.minus(corner)));
    }

    TreeShape shape(Document document) {
        OptionalDouble unit = document.framing().unit();
        return unit.isEmpty()
                ? fitted(document)
                : assets.getNow("unzoomed tree", new TreeShape.Unzoomed(fitted(document), unit.getAsDouble()));
    }

    private TreeShape fitted(Document document) {
        boolean bothOwn =
                document.get(params.bark()) instanceof Art.Own && document.get(params.leaves()) instanceof Art.Own;
        return assets.get(
                "tree",
                new TreeShape.Plan(
                        params.showsBark(document) ? assets.picture(params.bark(), document) : Bitmap.EMPTY,
                        params.showsLeaves(document) ? assets.picture(params.leaves(), document) : Bitmap.EMPTY,
                        document.get(TreeParams.FIT),
                        bothOwn));
    }

    private SwayNoise noise(PictureParam param, int index, Document document) {
        return assets.get(
                param.key(),
                new SwayNoise.Source(
                        assets.picture(param, document),
                        WhiteNoise.branch(seed, index),
                        SwayParams.noiseSettings(document)));
    }
}
