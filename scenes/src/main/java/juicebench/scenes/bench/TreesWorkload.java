package juicebench.scenes.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.leafsway.LeafSwayScene;
import juicebench.scenes.demo.tree.SwayAtlas;
import juicebench.scenes.demo.tree.SwayingTree;
import juicebench.scenes.demo.tree.TreeParams;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.picture.Bitmap;

/** Round crowns of 64 by 64 pixels, in rows of 40 that overlap. */
final class TreesWorkload implements Workload {
    private static final int SIDE = 64;
    private static final int RADIUS = 27;
    private static final int IN_A_ROW = 40;
    private static final List<Integer> PHASES =
            IntStream.range(0, SwayAtlas.PHASES).boxed().toList();

    private final int count;
    final Document document;
    final SwayingTree tree;

    TreesWorkload(int count) {
        this.count = count;
        Bitmap crown = Bitmap.of(
                SIDE,
                SIDE,
                (x, y) -> StrictMath.hypot(x - SIDE / 2.0, y - SIDE / 2.0) < RADIUS
                        ? 0xff000000 | (255 - 25 * ((x / 4 + y / 4) % 4)) << 8
                        : 0);
        TreeParams params = TreeParams.of(new Art.Own(Path.of("crown")), Art.NONE, Vec.ZERO);
        document = Document.defaults(new LeafSwayScene())
                .with(params.leaves(), params.leaves().initial())
                .with(params.bark(), Art.NONE)
                .with(TreeParams.FIT, false);
        Sprite sprite = Sprite.of(crown);
        tree = new SwayingTree(params, 1, new Assets(file -> Optional.of(sprite)));
    }

    @Override
    public void step() {
        tree.step(document);
    }

    @Override
    public void draw(Canvas canvas) {
        SwayAtlas atlas = new SwayAtlas(canvas, tree, document, 1, PHASES);
        for (int index = 0; index < count; index++) {
            atlas.copy(index % SwayAtlas.PHASES)
                    .at(footOf(index).x(), footOf(index).y())
                    .draw();
        }
    }

    static Vec footOf(int index) {
        return new Vec(32 + index % IN_A_ROW * 31, 32 + RADIUS + Math.floorDiv(index, IN_A_ROW) * 27);
    }
}
