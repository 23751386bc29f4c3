package juicebench.app.export;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import juicebench.app.export.picture.FrameWriter;
import juicebench.app.export.picture.PictureMark;
import juicebench.app.store.OccupiedException;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.shaders.picture.Bitmap;

/** Numbered PNGs in a folder, which holds the frames of one effect. */
final class FramesWriter implements FrameWriter {
    private static final Pattern FRAME_NAME = Pattern.compile("frame-\\d{5}\\.png");

    private final ExportTransaction transaction;
    private final String note;

    /** Throws if a frame would replace a file that is not one of this effect's own frames. */
    FramesWriter(Export export, ExportTransaction transaction, Path folder, int frames, boolean force)
            throws BadInputException {
        this.transaction = transaction;
        note = export.origin().fingerprint();
        List<String> own = export.origins().map(ExportOrigin::fingerprint).toList();
        for (String name : FileNames.in(folder).stream()
                .filter(FRAME_NAME.asMatchPredicate())
                .toList()) {
            Path file = folder.resolve(name);
            // A render has no note, and is no frame even if it is named like one.
            Optional<String> found = PictureMark.noteOf(file).filter(text -> !text.isEmpty());
            boolean inTheWay = name.compareTo(nameOf(frames)) < 0;
            if (inTheWay || found.isPresent()) {
                export.requireNoSource(file);
                if (!force && found.isEmpty()) {
                    PictureMark.requireReplaceable(file);
                } else if (!force && !own.contains(found.get())) {
                    throw new OccupiedException(folder + " holds the frames of another effect.");
                }
                // Or a shorter export would end in the frames of a longer one.
                transaction.remove(name);
            }
        }
    }

    @Override
    public void add(int index, Bitmap frame) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(transaction.file(nameOf(index))))) {
            PictureMark.writePng(out, frame, note);
        }
    }

    private static String nameOf(int index) {
        return String.format(Locale.ROOT, "frame-%05d.png", index);
    }
}
