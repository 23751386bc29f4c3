package juicebench.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;

/** The class that a page of the manual shows. */
public final class ManualExample {
    private ManualExample() {}

    public static <T> T compile(String page, String className, Class<T> type)
            throws IOException, ReflectiveOperationException {
        String example = Files.readString(Path.of("../docs", page))
                .split("```java\n", -1)[1]
                .split("```", -1)[0];
        Path folder = Files.createDirectories(Path.of("target/manual-example"));
        Path source =
                Files.writeString(folder.resolve(StringUtils.substringAfterLast(className, '.') + ".java"), example);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString()))
                .isZero();
        // Left open, since it loads its inner classes later.
        return new URLClassLoader(new URL[] {folder.toUri().toURL()})
                .loadClass(className)
                .asSubclass(type)
                .getConstructor()
                .newInstance();
    }
}
