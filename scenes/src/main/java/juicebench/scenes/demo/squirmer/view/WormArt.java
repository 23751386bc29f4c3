package juicebench.scenes.demo.squirmer.view;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.squirmer.art.SquirmerArt;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.shaders.picture.Bitmap;

/**
 * The worm's three pictures, each with its size in the scene.
 *
 * @param hasSpine whether vertebrae join plates that are far apart. They go only with the built-in look.
 */
public record WormArt(PictureFit head, PictureFit segment, PictureFit shell, HeadFacing facing, boolean hasSpine) {
    // What the longer side of a user's picture is fitted to.
    private static final int HEAD_SIDE = 64;
    private static final int SEGMENT_SIDE = 34;
    private static final int SHELL_SIDE = 48;
    // Pictures more unlike in size than this cannot be from one game.
    private static final double MOST_UNLIKE = 5;
    // A plate has no more detail to give.
    private static final double FINEST_MATCH = 0.125;

    /** Beside the user's own pictures, the built-in ones take their colours and their size of pixel. */
    public static WormArt of(Values values, Assets assets) {
        WormArt art = sized(values, assets);
        Optional<PictureFit> own = Stream.of(art.segment, art.head, art.shell)
                .filter(PictureFit::isOwn)
                .findFirst();
        if (own.isEmpty() || values.get(WormArtParams.STOCK_PLATES)) {
            return art;
        }
        double zoom = Math.max(FINEST_MATCH, art.unit());
        BiFunction<PictureParam, PictureFit, PictureFit> matched = (param, part) -> part.isOwn()
                ? part
                : assets.get(
                        param.key() + " matched",
                        new MatchedPlate(part.picture(), own.get().picture(), zoom, param.equals(WormArtParams.SHELL)));
        return new WormArt(
                matched.apply(WormArtParams.HEAD, art.head),
                matched.apply(WormArtParams.SEGMENT, art.segment),
                matched.apply(WormArtParams.SHELL, art.shell),
                art.facing,
                false);
    }

    /** The user's own pictures share one zoom, so that they go together here as they will in the game. */
    private static WormArt sized(Values values, Assets assets) {
        PictureFit head = fitting(WormArtParams.HEAD, assets.frames(WormArtParams.HEAD, values), HEAD_SIDE, assets);
        Flipbook segments = assets.frames(WormArtParams.SEGMENT, values);
        PictureFit segment = fitting(WormArtParams.SEGMENT, segments, SEGMENT_SIDE, assets);
        Flipbook shells = assets.frames(WormArtParams.SHELL, values);
        Bitmap chosen = shells.at(0);
        Flipbook matching = builtIn(WormArtParams.SEGMENT, segments.at(0))
                .map(art -> Flipbook.still(
                        Assets.builtIn(SquirmerArt.named(art.name().replace("segment", "shell")))))
                .orElse(segments);
        PictureFit shell = fitting(WormArtParams.SHELL, chosen == Bitmap.EMPTY ? matching : shells, SHELL_SIDE, assets);
        HeadFacing facing = head.isOwn() ? facing(head, values, assets) : HeadFacing.RIGHT;
        List<PictureFit> own = (chosen == Bitmap.EMPTY ? Stream.of(segment, head) : Stream.of(segment, head, shell))
                .filter(PictureFit::isOwn)
                .toList();
        DoubleSummaryStatistics sides =
                own.stream().mapToDouble(PictureFit::side).summaryStatistics();
        if (own.size() < 2 || sides.getMax() >= MOST_UNLIKE * sides.getMin()) {
            return new WormArt(head, segment, shell, facing, true);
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
                        : shared.apply(shell),
                facing,
                true);
    }

    private static HeadFacing facing(PictureFit head, Values values, Assets assets) {
        if (!WormArtParams.FACING.is("auto").test(values)) {
            return HeadFacing.valueOf(values.get(WormArtParams.FACING).toUpperCase(Locale.ROOT));
        }
        return WormArtParams.hasStockFace(values)
                ? HeadFacing.RIGHT
                : assets.get("head facing", new HeadFacing.Guess(head.picture()));
    }

    /** How many of the scene's pixels one pixel of the user's game covers. */
    public double unit() {
        return Stream.of(segment, head, shell)
                .filter(PictureFit::isOwn)
                .mapToDouble(PictureFit::zoom)
                .findFirst()
                .orElse(1);
    }

    private static PictureFit fitting(PictureParam param, Flipbook frames, int side, Assets assets) {
        return builtIn(param, frames.at(0)).isPresent()
                ? PictureFit.builtIn(frames.at(0), 1)
                : assets.get(param.key() + " shape", new PictureFit.OfOwn(frames, side));
    }

    /** By the picture and not the value, since a built-in one stands in for a file that cannot be read. */
    private static Optional<Art> builtIn(PictureParam param, Bitmap picture) {
        return param.builtIns().stream()
                .filter(art -> Assets.builtIn(art) == picture)
                .findFirst();
    }
}
