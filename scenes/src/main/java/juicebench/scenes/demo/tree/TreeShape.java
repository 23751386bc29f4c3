package juicebench.scenes.demo.tree;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** A bark and a crown, sized and put together. Positions are in the scene's pixels, from the foot of the trunk. */
record TreeShape(Piece bark, Piece leaves) {
    private static final Vec TREE_ROOM = new Vec(260, 205);
    private static final Vec BARK_ROOM = new Vec(190, 150);
    private static final Vec CROWN_ROOM = new Vec(200, 140);

    /**
     * One picture in its place.
     *
     * @param box where all of the picture goes
     * @param filled the part of the bitmap that is not clear, in its pixels
     * @param centre the middle of what it shows
     * @param original the user's file, whose pixels their game will show
     * @param silhouette of that file
     * @param zoom how many of the scene's pixels one of those covers
     */
    record Piece(Bitmap bitmap, Box box, Box filled, Vec centre, Bitmap original, Silhouette silhouette, double zoom) {
        /** Whether there is no transparency even in its corners, as in a JPEG. */
        boolean isSolid() {
            int right = bitmap.width() - 1;
            int bottom = bitmap.height() - 1;
            return (bitmap.pixel(0, 0) & bitmap.pixel(right, 0) & bitmap.pixel(0, bottom) & bitmap.pixel(right, bottom))
                            >>> 24
                    == 0xff;
        }

        /** With the picture's own point {@code pin} at {@code place}. */
        static Piece of(Bitmap picture, Silhouette shape, double factor, Vec pin, Vec place) {
            FittedPicture fitted = FittedPicture.atMost(picture, factor);
            double zoom = zoomOf(factor);
            Vec corner = place.minus(pin.times(zoom)).rounded();
            return new Piece(
                    fitted.bitmap(),
                    new Box(corner.x(), corner.y(), fitted.width(), fitted.height()),
                    Trim.bounds(fitted.bitmap(), 0, 1),
                    corner.plus(shape.centre().times(zoom)),
                    picture,
                    shape,
                    zoom);
        }

        /** From the original picture, in pixels of which each is {@code unit} of the scene's. */
        Piece in(double unit) {
            Vec corner = new Vec(box.x(), box.y()).times(1 / unit).rounded();
            return new Piece(
                    original,
                    new Box(
                            corner.x(),
                            corner.y(),
                            original.width() * (zoom / unit),
                            original.height() * (zoom / unit)),
                    Trim.bounds(original, 0, 1),
                    centre.times(1 / unit),
                    original,
                    silhouette,
                    zoom / unit);
        }

        /** Where its filled part is, when all of it covers {@code whole}. */
        Box filledIn(Box whole) {
            double across = whole.width() / bitmap.width();
            double down = whole.height() / bitmap.height();
            return new Box(
                    whole.x() + filled.x() * across,
                    whole.y() + filled.y() * down,
                    filled.width() * across,
                    filled.height() * down);
        }

        /** Moved by {@code shift}, then scaled about the foot, which goes to {@code foot}. */
        Box placed(Vec shift, double scale, Vec foot) {
            Vec corner = new Vec(box.x(), box.y())
                    .times(scale)
                    .plus(shift)
                    .plus(foot)
                    .rounded();
            return new Box(corner.x(), corner.y(), box.width() * scale, box.height() * scale);
        }
    }

    /**
     * Works out how two pictures of any size belong together.
     *
     * @param sameArtist whether both are the user's, and so share a pixel size
     */
    record Plan(Bitmap bark, Bitmap leaves, boolean fit, boolean sameArtist) implements Assets.Recipe<TreeShape> {
        @Override
        public TreeShape make() {
            Silhouette trunk = Silhouette.of(bark);
            Silhouette crown = Silhouette.of(leaves);
            if (bark == Bitmap.EMPTY) {
                return new TreeShape(
                        Piece.of(bark, trunk, 1, Vec.ZERO, Vec.ZERO),
                        Piece.of(leaves, crown, factor(crown.factorToFit(TREE_ROOM)), crown.base(), Vec.ZERO));
            }
            if (leaves == Bitmap.EMPTY) {
                return new TreeShape(
                        Piece.of(bark, trunk, factor(trunk.factorToFit(TREE_ROOM)), trunk.base(), Vec.ZERO),
                        Piece.of(leaves, crown, 1, Vec.ZERO, Vec.ZERO));
            }
            boolean layersOfOneDrawing = bark.width() == leaves.width()
                    && bark.height() == leaves.height()
                    && crown.base().y() < trunk.base().y();
            return layersOfOneDrawing ? overlaid(trunk, crown) : stacked(trunk, crown);
        }

        private TreeShape overlaid(Silhouette trunk, Silhouette crown) {
            double factor = factorForBoth(
                    trunk,
                    crown,
                    trunk.base().y()
                            - Math.min(trunk.bounds().y(), crown.bounds().y()));
            return new TreeShape(
                    Piece.of(bark, trunk, factor, trunk.base(), Vec.ZERO),
                    Piece.of(leaves, crown, factor, trunk.base(), Vec.ZERO));
        }

        /** The crown hides the top of the trunk, and leaves at least two fifths of it bare. */
        private TreeShape stacked(Silhouette trunk, Silhouette crown) {
            double trunkHeight = trunk.bounds().height();
            double crownHeight = crown.bounds().height();
            double shared = factorForBoth(trunk, crown, bare(trunkHeight, crownHeight) + crownHeight);
            // Pictures this unlike in size cannot be from one game, whoever drew them.
            boolean onePixelSize =
                    sameArtist && Math.max(trunkHeight, crownHeight) < 5 * Math.min(trunkHeight, crownHeight);
            double barkFactor = onePixelSize ? shared : factor(trunk.factorToFit(BARK_ROOM));
            double crownFactor = onePixelSize ? shared : factor(crown.factorToFit(CROWN_ROOM));
            double bare = bare(trunkHeight * zoomOf(barkFactor), crownHeight * zoomOf(crownFactor));
            return new TreeShape(
                    Piece.of(bark, trunk, barkFactor, trunk.base(), Vec.ZERO),
                    Piece.of(
                            leaves,
                            crown,
                            crownFactor,
                            new Vec(crown.centre().x(), crown.base().y()),
                            new Vec(0, -bare)));
        }

        private static double bare(double trunkHeight, double crownHeight) {
            return Math.max(0.4 * trunkHeight, trunkHeight - 0.7 * crownHeight);
        }

        private double factorForBoth(Silhouette trunk, Silhouette crown, double height) {
            double width = Math.max(trunk.bounds().width(), crown.bounds().width());
            return factor(Math.min(TREE_ROOM.x() / width, TREE_ROOM.y() / height));
        }

        private double factor(double toFit) {
            // Shrinking blurs pixel art, which is worse than a tree that is a little large.
            return !fit || (toFit > 0.88 && toFit < 1) ? 1 : toFit;
        }
    }

    /** The same tree in the pixels of the user's game. */
    record Unzoomed(TreeShape shown, double unit) implements Assets.Recipe<TreeShape> {
        @Override
        public TreeShape make() {
            return new TreeShape(shown.bark().in(unit), shown.leaves().in(unit));
        }
    }

    private static double zoomOf(double factor) {
        return factor >= 1 ? Math.floor(factor) : factor;
    }
}
