package juicebench.shaders.gl.item;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import juicebench.shaders.gl.FrameCache;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.godot.Type;
import juicebench.shaders.picture.Bitmap;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/** The textures of the pictures that one renderer's frames use. All renderers of a context share them. */
final class PictureTextures implements AutoCloseable {
    private record Straight(Type sampler, int way) {}

    /** With no {@code straight}, it is premultiplied. */
    private record Upload(Bitmap picture, Optional<Straight> straight) {
        Texture make() {
            return straight.map(how -> Texture.straight(picture, how.sampler()))
                    .orElseGet(() -> Texture.premultiplied(picture));
        }
    }

    private record Shared(Upload upload, Texture texture, Set<PictureTextures> users) {}

    // Each context has capabilities of its own.
    private static final Map<GLCapabilities, Map<Upload, Shared>> BY_CONTEXT =
            Collections.synchronizedMap(new WeakHashMap<>());

    private final Map<Upload, Shared> inContext =
            BY_CONTEXT.computeIfAbsent(GL.getCapabilities(), unused -> new HashMap<>());
    private final FrameCache<Upload, Shared> used = new FrameCache<>(0, this::release);

    /** For a sprite that has no shader. A large picture's is straight, so that a shader can use the same. */
    Texture plain(Bitmap picture) {
        return picture.isLarge() ? straight(picture) : get(new Upload(picture, Optional.empty()));
    }

    Texture straight(Bitmap picture) {
        return straight(picture, Type.SAMPLER_2D, 0);
    }

    /** The textures of one draw. A texture holds how it is read, so a picture gets one for each way. */
    final class Samplers {
        private final Map<Bitmap, List<Sampling>> ways = new HashMap<>();

        Texture of(Bitmap picture, Type sampler, Sampling sampling) {
            List<Sampling> known = ways.computeIfAbsent(picture, unused -> new ArrayList<>());
            known.add(sampling);
            return straight(picture, sampler, known.indexOf(sampling));
        }
    }

    private Texture straight(Bitmap picture, Type sampler, int way) {
        return get(new Upload(picture, Optional.of(new Straight(sampler, way))));
    }

    private Texture get(Upload upload) {
        return used.get(upload, this::acquire).texture();
    }

    private Shared acquire(Upload upload) {
        Shared shared = inContext.computeIfAbsent(upload, unused -> new Shared(upload, upload.make(), new HashSet<>()));
        shared.users().add(this);
        return shared;
    }

    private void release(Shared shared) {
        shared.users().remove(this);
        if (shared.users().isEmpty()) {
            inContext.remove(shared.upload());
            shared.texture().close();
        }
    }

    void endFrame() {
        used.endFrame();
    }

    @Override
    public void close() {
        used.close();
    }
}
