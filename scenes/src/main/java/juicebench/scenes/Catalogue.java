package juicebench.scenes;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.demo.flyingleaves.FlyingLeavesScene;
import juicebench.scenes.demo.leafsway.LeafSwayScene;
import juicebench.scenes.demo.noodlebonk.NoodlebonkScene;
import juicebench.scenes.demo.rigidplayer.RigidPlayerScene;
import juicebench.scenes.demo.screenshake.ScreenShakeScene;
import juicebench.scenes.demo.squirmer.SquirmerScene;
import juicebench.scenes.document.Scene;

/** Every scene, in the order of the scene list. */
public final class Catalogue {
    public static final List<Scene> SCENES = List.of(
            new NoodlebonkScene(),
            new LeafSwayScene(),
            new FlyingLeavesScene(),
            new SquirmerScene(),
            new ScreenShakeScene(),
            new RigidPlayerScene());

    private Catalogue() {}

    public static List<String> ids() {
        return SCENES.stream().map(Scene::id).toList();
    }

    public static Optional<Scene> find(String id) {
        return SCENES.stream().filter(scene -> scene.id().equalsIgnoreCase(id)).findFirst();
    }
}
