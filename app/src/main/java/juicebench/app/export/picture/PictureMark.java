package juicebench.app.export.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.SafeFiles;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PngWriter;
import org.apache.commons.io.IOUtils;

/**
 * Marks a PNG or a GIF as ours, in a comment at its end. The mark has a checksum of all before it, so a picture that has
 * been edited since is the user's, even if their editor kept the comment.
 */
public final class PictureMark {
    private static final String KEYWORD = "Juicebench";
    private static final int LONGEST_NOTE = 200;
    private static final int PNG_END_BYTES = 12;
    private static final int GIF_END_BYTES = 1;
    private static final Pattern IN_PNG =
            Pattern.compile("(?s).{4}tEXt" + KEYWORD + "\0(\\w{8}) ([ -~]*);.{8}IEND.{4}\\z");
    private static final Pattern IN_GIF = Pattern.compile("(?s)!\\xfe." + KEYWORD + " (\\w{8}) ([ -~]*);\0;\\z");

    private PictureMark() {}

    /** A still picture as a marked PNG. {@code note} is a short line of ASCII, for the export's own use. */
    public static void writePng(OutputStream out, Bitmap picture, String note) throws IOException {
        writePng(out, picture.width(), picture.height(), (row, y) -> picture.readRow(y, row, 0), note);
    }

    /** For a picture that need never be whole in memory. {@code rows} fills one array with each row in turn, from the top. */
    public static void writePng(OutputStream out, int width, int height, ObjIntConsumer<int[]> rows, String note)
            throws IOException {
        CheckedOutputStream summed = new CheckedOutputStream(out, new CRC32());
        try (PngWriter png = new PngWriter(summed, width, height)) {
            int[] row = new int[width];
            for (int y = 0; y < height; y++) {
                rows.accept(row, y);
                png.addRow(row);
            }
            png.finishRows();
        }
        out.write(pngEnd(textOf(summed.getChecksum()), note));
    }

    /** Marks a finished animation. */
    public static void addTo(Path file, ExportFormat format) throws IOException {
        addTo(file, format, "");
    }

    /** Only a PNG keeps the note. */
    public static void addTo(Path file, ExportFormat format, String note) throws IOException {
        long kept = Files.size(file) - (format == ExportFormat.GIF ? GIF_END_BYTES : PNG_END_BYTES);
        String sum = sumOf(Files.newInputStream(file), kept);
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.seek(kept);
            out.write(format == ExportFormat.GIF ? gifEnd(sum) : pngEnd(sum, note));
        }
    }

    /** The mark's note, if the file is one of our pictures and is as we wrote it. */
    public static Optional<String> noteOf(Path file) {
        if (!SafeFiles.holdsData(file)) {
            return Optional.empty();
        }
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            long from = Math.max(0, in.length() - 2 * LONGEST_NOTE);
            byte[] end = new byte[(int) (in.length() - from)];
            in.seek(from);
            in.readFully(end);
            for (Pattern form : List.of(IN_PNG, IN_GIF)) {
                Matcher mark = form.matcher(new String(end, ISO_8859_1));
                if (mark.find() && mark.group(1).equals(sumOf(Files.newInputStream(file), from + mark.start()))) {
                    return Optional.of(mark.group(2));
                }
            }
            return Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    public static void requireReplaceable(Path file) throws OccupiedException {
        if (SafeFiles.holdsData(file) && noteOf(file).isEmpty()) {
            throw new OccupiedException(file + " is not a picture that Juicebench made, or has been edited since.");
        }
    }

    private static byte[] pngEnd(String sum, String note) throws IOException {
        ByteArrayOutputStream end = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(end);
        PngWriter.writeChunk(out, "tEXt", (KEYWORD + "\0" + sum + " " + note + ";").getBytes(ISO_8859_1));
        PngWriter.writeChunk(out, "IEND", new byte[0]);
        return end.toByteArray();
    }

    /** A comment extension of one block, and the trailer. */
    private static byte[] gifEnd(String sum) {
        String comment = KEYWORD + " " + sum + " ;";
        return ("!\u00fe" + (char) comment.length() + comment + "\0;").getBytes(ISO_8859_1);
    }

    private static String sumOf(InputStream file, long firstBytes) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(file, new CRC32())) {
            IOUtils.skipFully(in, firstBytes);
            return textOf(in.getChecksum());
        }
    }

    private static String textOf(Checksum sum) {
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }
}
