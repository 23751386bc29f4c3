package juicebench.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import juicebench.scenes.document.Scene;

/** The example in the manual's page on adding a scene. */
final class ManualScene {
    private ManualScene() {}

    static Scene compile() throws IOException, ReflectiveOperationException {
        String example = Files.readString(Path.of("../docs/adding-a-scene.md"))
                .split("```java\n", -1)[1]
                .split("```", -1)[0];
        Path folder = Files.createDirectories(Path.of("target/manual-scene"));
        Path source = Files.writeString(folder.resolve("BounceScene.java"), example);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString()))
                .isZero();
        // Left open, since the scene loads its inner classes later.
        return new URLClassLoader(new URL[] {folder.toUri().toURL()})
                .loadClass("juicebench.scenes.demo.bounce.BounceScene")
                .asSubclass(Scene.class)
                .getConstructor()
                .newInstance();
    }
}
