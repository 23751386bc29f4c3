package juicebench.scenes.demo.noodlebonk.view;

import java.util.stream.IntStream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.noodlebonk.sim.Cutout;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** A toy with fewer pixels. It is inked afresh, since shrinking would drop parts of its outline. */
record CoarseToy(Bitmap toy, double factor) implements Assets.Recipe<Bitmap> {
    private static final int INK = 0xff331f4d;

    @Override
    public Bitmap make() {
        Bitmap small = new Cutout(toy, factor * Math.max(toy.width(), toy.height())).make();
        Box whole = new Box(0, 0, small.width(), small.height());
        return Bitmap.of(small.width(), small.height(), (x, y) -> {
            boolean atEdge = IntStream.range(0, 9).anyMatch(place -> {
                int column = x + place % 3 - 1;
                int row = y + place / 3 - 1;
                return !whole.contains(column, row) || small.pixel(column, row) == 0;
            });
            return atEdge && small.pixel(x, y) != 0 ? INK : small.pixel(x, y);
        });
    }
}
