package juicebench.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NativeLibrariesTest {
    private static final int COPIES = 4;

    @TempDir
    Path temporary;

    @TempDir
    Path working;

    @ParameterizedTest
    @ValueSource(strings = {"context", "encode", "resize"})
    void copiesThatUnpackAtTheSameMomentAllWorkAndLeaveNothingWhereTheyRan(String use) throws Exception {
        run(COPIES, use);

        assertThat(working).isEmptyDirectory();
    }

    @Test
    void aLockThatCannotBeTakenStopsNothing() throws Exception {
        Files.createDirectory(temporary.resolve("juicebench-" + System.getProperty("user.name") + ".lock"));

        run(1, "resize");
    }

    private void run(int count, String use) throws IOException, InterruptedException {
        List<Process> copies = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            copies.add(new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-Djava.io.tmpdir=" + temporary,
                            "-cp",
                            System.getProperty("java.class.path"),
                            Copy.class.getName(),
                            use)
                    .directory(working.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start());
        }
        for (Process copy : copies) {
            assertThat(copy.inputReader().readLine()).isEqualTo("ready");
        }
        for (Process copy : copies) {
            copy.getOutputStream().close();
        }
        for (Process copy : copies) {
            assertThat(copy.inputReader().lines()).containsExactly("done");
            assertThat(copy.waitFor()).isZero();
        }
    }

    /** Waits for its input to end, so that all the copies set off together. */
    static final class Copy {
        private Copy() {}

        public static void main(String[] args) throws IOException {
            System.out.println("ready");
            System.in.readAllBytes();
            switch (args[0]) {
                case "context" -> GlContext.open().close();
                case "encode" -> PictureFiles.encodePng(Bitmap.EMPTY);
                default -> Bitmap.EMPTY.resized(2, 2);
            }
            System.out.println("done");
        }
    }
}
