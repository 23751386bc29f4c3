package juicebench.app.ui.sidebar;

import java.util.Optional;
import juicebench.app.engine.StillRenderer;
import juicebench.app.preset.Draft;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Scene;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.function.Failable;

/** A picture of each scene's opening preset. They are shipped ready, since drawing them takes frames from the open scene. */
final class SceneThumbnails {
    static final int WIDTH = 112;
    static final int HEIGHT = 63;

    private static final int TICK = 10;
    private static final int HIGHEST_DENSITY = 3;

    private SceneThumbnails() {}

    /** A new scene's is drawn, until the tests have stored it. */
    static Bitmap of(Scene scene) {
        return Optional.ofNullable(SceneThumbnails.class.getResource(fileName(scene)))
                .map(file -> Failable.get(() -> PictureFiles.decode(IOUtils.toByteArray(file))))
                .orElseGet(() -> draw(scene));
    }

    static String fileName(Scene scene) {
        return scene.id() + ".png";
    }

    static Bitmap draw(Scene scene) {
        return Failable.get(() -> StillRenderer.renderOne(
                        Draft.opening(scene).current(), TICK, new Assets(file -> Optional.empty())))
                .resized(HIGHEST_DENSITY * WIDTH, HIGHEST_DENSITY * HEIGHT);
    }
}
