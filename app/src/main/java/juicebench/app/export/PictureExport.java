package juicebench.app.export;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.app.store.BadInputException;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Fitted;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/** Exports a clip as a GIF, an APNG, numbered PNGs or a sheet. */
final class PictureExport {
    private static final Pattern FRAME_NAME = Pattern.compile("frame-\\d{5}\\.png");
    private static final double SHARE_OF_SURVEY = 0.35;

    private final Clip clip;
    private final ExportOptions options;
    private final Assets assets;
    private final Optional<GifColours> colours;
    private Extent crop;

    PictureExport(Shot shot, Assets assets, ExportOptions options) throws BadInputException {
        this.assets = assets;
        this.options = options;
        clip = Clip.of(shot, options);
        colours = options.format() == Format.GIF ? Optional.of(new GifColours()) : Optional.empty();
        try (Playhead playhead = new Playhead(clip.shot(), assets)) {
            crop = options.transparent()
                    ? new Extent()
                    : Extent.ofSize(
                            (int) playhead.size().x(), (int) playhead.size().y());
        }
        if (!options.transparent()) {
            requireFit();
        }
    }

    Exported run(Path out, Progress progress) throws IOException, BadInputException {
        Path file = out.toAbsolutePath().normalize();
        for (Path replaced : options.format() == Format.FRAMES
                ? earlierFrames(file).map(file::resolve).toList()
                : List.of(file)) {
            if (clip.shot().shows(replaced)) {
                throw new BadInputException(replaced + " is one of the scene's own pictures; choose another name");
            }
        }
        if (options.format() == Format.SHEET) {
            SheetWriter.requireRoomBeside(file);
        }
        try (Staging staging =
                        new Staging(options.format() == Format.FRAMES ? file : requireNonNull(file.getParent()));
                Reel reel = new Reel(clip, assets, options.transparent())) {
            boolean surveys = options.transparent() || colours.isPresent();
            if (surveys) {
                reel.play(progress.between(0, SHARE_OF_SURVEY), (index, frame) -> survey(frame));
                requireFit();
            }
            try (FrameWriter writer = writer(staging, file)) {
                reel.play(
                        progress.between(surveys ? SHARE_OF_SURVEY : 0, 1),
                        (index, frame) -> writer.add(index, finished(frame).enlarged(options.scale())));
                writer.finish();
            }
            progress.reached(1);
            staging.commit();
        }
        return new Exported(
                out,
                summary(),
                remarks(),
                options.format() == Format.SHEET ? SheetWriter.warningsAbout(file) : List.of());
    }

    /** The start of the clip, as it would be written but for its scale. The crop and the colours go by that part alone. */
    Preview preview(int longestSide, Progress progress) throws IOException, BadInputException {
        Clip sample = clip.sampled(Preview.MOST_SECONDS, Preview.MOST_FRAMES);
        List<Bitmap> frames = new ArrayList<>();
        try (Reel reel = new Reel(sample, assets, options.transparent())) {
            if (options.transparent() || colours.isPresent()) {
                reel.play(progress, (index, frame) -> survey(frame));
                requireFit();
            }
            reel.play(
                    progress,
                    (index, frame) -> frames.add(new Fitted.Capped(finished(frame), longestSide)
                            .make()
                            .bitmap()));
        }
        boolean guessed = options.transparent() && sample.frames() < clip.frames();
        return new Preview(frames, sample.seconds(), summary() + (guessed ? ", or larger" : ""), remarks());
    }

    private void survey(Bitmap frame) {
        colours.ifPresent(gif -> gif.count(frame));
        if (options.transparent()) {
            crop.includeVisible(frame);
        }
    }

    private Bitmap finished(Bitmap frame) {
        Bitmap part = crop.of(frame);
        return colours.map(gif -> gif.reduce(part)).orElseGet(() -> options.transparent() ? Bleed.of(part) : part);
    }

    private void requireFit() throws BadInputException {
        if (crop.isEmpty()) {
            throw new BadInputException(
                    "Without its backdrop, nothing of this can be seen, so it cannot be transparent.");
        } else if (Math.max(width(), height()) > PictureFiles.LARGEST_SIDE) {
            throw new BadInputException("At that scale a frame is " + width() + " x " + height() + ", and the limit is "
                    + PictureFiles.LARGEST_SIDE + " a side.");
        } else if (options.format() == Format.SHEET) {
            layout();
        }
    }

    private FrameWriter writer(Staging staging, Path out) throws IOException, BadInputException {
        String name = String.valueOf(out.getFileName());
        return switch (options.format()) {
            case GIF ->
                new GifWriter(staging.file(name), clip, colours.orElseThrow().anyClear());
            case APNG -> new ApngWriter(staging.file(name), clip);
            case SHEET -> new SheetWriter(staging, name, clip, layout());
            default -> {
                // Or a shorter export would end in the frames of a longer one.
                earlierFrames(out).forEach(staging::remove);
                yield (index, frame) -> Files.write(
                        staging.file(String.format(Locale.ROOT, "frame-%05d.png", index)),
                        PictureFiles.encodePng(frame));
            }
        };
    }

    private static Stream<String> earlierFrames(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(FRAME_NAME.asMatchPredicate());
    }

    private String summary() throws BadInputException {
        return clip.frames() + (clip.frames() == 1 ? " frame of " : " frames of ") + width() + " x " + height() + " in "
                + Clip.brief(clip.seconds()) + " s"
                + (options.format() == Format.SHEET
                        ? ", on a sheet of " + layout().width() + " x " + layout().height()
                        : "");
    }

    private List<String> remarks() {
        List<String> remarks = new ArrayList<>(clip.remarks());
        if (colours.filter(GifColours::anyReduced).isPresent()) {
            remarks.add("There are more colours than a GIF holds, so they are cut to 255. An APNG keeps them all.");
        }
        return remarks;
    }

    private SheetLayout layout() throws BadInputException {
        return SheetLayout.of(clip.frames(), width(), height());
    }

    private int width() {
        return crop.width() * options.scale();
    }

    private int height() {
        return crop.height() * options.scale();
    }
}
