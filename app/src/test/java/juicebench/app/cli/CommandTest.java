package juicebench.app.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.app.store.Checksums;
import juicebench.app.store.Home;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands with an empty home, in a folder that has spaces and accents. */
abstract class CommandTest {
    record Result(int status, String out, String err) {}

    Path folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) throws IOException {
        folder = Fixtures.awkwardFolder(temporary);
    }

    Bitmap render(String... target) throws IOException {
        succeed(Stream.concat(Stream.of("render", "--time", "0.5", "--out", at("frame.png")), Stream.of(target))
                .toArray(String[]::new));
        return PictureFiles.read(folder.resolve("frame.png"));
    }

    String at(String name) {
        return folder.resolve(name).toString();
    }

    /** Returns its path. */
    String write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    String succeed(String... args) {
        Result result = run(args);
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
        return result.out();
    }

    /** Returns the message. */
    String refuse(String... args) {
        Result result = run(args);
        assertThat(result.status()).as(result.toString()).isEqualTo(2);
        return result.out() + result.err();
    }

    Result run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Juicebench.run(new Home(folder.resolve("home")), new PrintWriter(out), new PrintWriter(err), args);
        return new Result(status, out.toString(), err.toString());
    }

    /** Exports into the folder "game". */
    Result toGodot(String... target) {
        Result result = run(godotCommand(target));
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    String[] godotCommand(String... target) {
        return ArrayUtils.addAll(new String[] {"export", "--format", "godot", "--out", at("game")}, target);
    }

    /** Every file under the folder, by its path from there. */
    Map<String, String> contentsOf(String name) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve(name))) {
            return files.filter(Files::isRegularFile)
                    .collect(toMap(
                            file -> folder.resolve(name).relativize(file).toString(),
                            file -> Uncheck.apply(Checksums::ofFile, file)));
        }
    }

    /** Replaces a piece of a file that must be there. */
    void edit(String name, String old, String fresh) throws IOException {
        assertThat(folder.resolve(name)).content().contains(old);
        write(name, Files.readString(folder.resolve(name)).replace(old, fresh));
    }
}
