package juicebench.scenes.demo.squirmer.view;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.squirmer.art.SquirmerArt;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.shaders.picture.Bitmap;

/** The worm's three pictures, each with its size in the scene. */
public record WormArt(PictureFit head, PictureFit segment, PictureFit shell) {
    // What the longer side of a user's picture is fitted to.
    private static final int HEAD_SIDE = 64;
    private static final int SEGMENT_SIDE = 34;
    private static final int SHELL_SIDE = 48;
    // Pictures more unlike in size than this cannot be from one game.
    private static final double MOST_UNLIKE = 5;

    /** The user's own pictures share one zoom, so that they go together here as they will in the game. */
    public static WormArt of(Values values, Assets assets) {
        PictureFit head = fitting(WormArtParams.HEAD, assets.picture(WormArtParams.HEAD, values), HEAD_SIDE, assets);
        PictureFit segment =
                fitting(WormArtParams.SEGMENT, assets.picture(WormArtParams.SEGMENT, values), SEGMENT_SIDE, assets);
        Bitmap chosen = assets.picture(WormArtParams.SHELL, values);
        Bitmap matching = builtIn(WormArtParams.SEGMENT, segment.picture())
                .map(art -> Assets.builtIn(SquirmerArt.named(art.name().replace("segment", "shell"))))
                .orElse(segment.picture());
        PictureFit shell = fitting(WormArtParams.SHELL, chosen == Bitmap.EMPTY ? matching : chosen, SHELL_SIDE, assets);
        List<PictureFit> own = (chosen == Bitmap.EMPTY ? Stream.of(segment, head) : Stream.of(segment, head, shell))
                .filter(PictureFit::isOwn)
                .toList();
        DoubleSummaryStatistics sides =
                own.stream().mapToDouble(PictureFit::side).summaryStatistics();
        if (own.size() < 2 || sides.getMax() >= MOST_UNLIKE * sides.getMin()) {
            return new WormArt(head, segment, shell);
        }
        double zoom = own.stream().mapToDouble(PictureFit::zoom).min().orElseThrow();
        UnaryOperator<PictureFit> shared = part -> part.isOwn() ? part.at(zoom) : part;
        // A shell that is the segment's picture enlarged stays that much larger, as far as whole zooms allow.
        double larger = shell.zoom() * zoom / segment.zoom();
        return new WormArt(
                shared.apply(head),
                shared.apply(segment),
                chosen == Bitmap.EMPTY && shell.isOwn()
                        ? shell.at(larger > 1 ? Math.floor(larger) : larger)
                        : shared.apply(shell));
    }

    /** How many of the scene's pixels one pixel of the user's game covers. */
    public double unit() {
        return Stream.of(segment, head, shell)
                .filter(PictureFit::isOwn)
                .mapToDouble(PictureFit::zoom)
                .findFirst()
                .orElse(1);
    }

    private static PictureFit fitting(PictureParam param, Bitmap picture, int side, Assets assets) {
        return builtIn(param, picture).isPresent()
                ? PictureFit.builtIn(picture)
                : assets.get(param.key() + " shape", new PictureFit.OfOwn(picture, side));
    }

    /** By the picture and not the value, since a built-in one stands in for a file that cannot be read. */
    private static Optional<Art> builtIn(PictureParam param, Bitmap picture) {
        return param.builtIns().stream()
                .filter(art -> Assets.builtIn(art) == picture)
                .findFirst();
    }
}
