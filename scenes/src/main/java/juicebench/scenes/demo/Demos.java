package juicebench.scenes.demo;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.demo.flyingleaves.FlyingLeavesScene;
import juicebench.scenes.demo.leafsway.LeafSwayScene;
import juicebench.scenes.demo.noodlebonk.NoodlebonkScene;
import juicebench.scenes.demo.rigidplayer.RigidPlayerScene;
import juicebench.scenes.demo.screenshake.ScreenShakeScene;
import juicebench.scenes.demo.squirmer.SquirmerScene;
import juicebench.scenes.document.Scene;

/** The built-in scenes, in the order of the scene list. */
public final class Demos {
    public static final List<Scene> ALL = List.of(
            new NoodlebonkScene(),
            new LeafSwayScene(),
            new FlyingLeavesScene(),
            new SquirmerScene(),
            new ScreenShakeScene(),
            new RigidPlayerScene());

    private Demos() {}

    public static List<String> ids() {
        return ALL.stream().map(Scene::id).toList();
    }

    public static Optional<Scene> find(String id) {
        return ALL.stream().filter(scene -> scene.id().equalsIgnoreCase(id)).findFirst();
    }
}
