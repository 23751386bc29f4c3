package juicebench.shaders.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** Checks an Ogg file's checksums. stb does not, and a damaged file can take the whole program down with it. */
final class OggPages {
    private static final int FLAGS = 5;
    private static final int LAST_PAGE = 4;
    private static final int CHECKSUM = 22;
    private static final int HEAD = 27;

    private OggPages() {}

    /** Whatever follows the last page, such as a tag, is ignored. */
    static boolean areWhole(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int start = 0;
        while (start + HEAD <= file.length) {
            int body = Math.min(file.length, start + HEAD + (file[start + HEAD - 1] & 0xff));
            int end = body
                    + IntStream.range(start + HEAD, body)
                            .map(at -> file[at] & 0xff)
                            .sum();
            if (end > file.length || checksum(file, start, end) != bytes.getInt(start + CHECKSUM)) {
                return false;
            } else if ((file[start + FLAGS] & LAST_PAGE) != 0) {
                return true;
            }
            start = end;
        }
        return start == file.length;
    }

    /** Not the CRC of java.util.zip: its bits go the other way. Its own place counts as zeros. */
    private static int checksum(byte[] file, int start, int end) {
        int sum = 0;
        for (int at = start; at < end; at++) {
            sum ^= at - start >= CHECKSUM && at - start < CHECKSUM + Integer.BYTES ? 0 : file[at] << 24;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
            }
        }
        return sum;
    }
}
