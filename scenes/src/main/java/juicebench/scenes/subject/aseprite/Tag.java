package juicebench.scenes.subject.aseprite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.param.Selection;
import juicebench.scenes.subject.sheet.Sprite;

/**
 * A named stretch of frames.
 *
 * @param repeats how many passes it makes, of which there and back are two. With 0 it never ends.
 */
record Tag(String name, int from, int to, boolean reversed, boolean pingPong, int repeats) {
    static final int MOST = 1000;

    // Aseprite's own least.
    private static final int SHORTEST_MILLIS = 1;

    /** Those of the tags, and then one of all frames. A second tag of one name is numbered. */
    static List<Sprite.Animation> animations(List<Tag> tags, List<Integer> millis) {
        List<Sprite.Step> steps = IntStream.range(0, millis.size())
                .mapToObj(frame -> new Sprite.Step(frame, Math.max(SHORTEST_MILLIS, millis.get(frame)) / 1000.0))
                .toList();
        UniqueNames names = new UniqueNames();
        List<Sprite.Animation> all = new ArrayList<>();
        // Aseprite keeps a tag whose frames were deleted.
        tags.stream()
                .filter(tag -> tag.from < steps.size() && tag.from <= tag.to)
                .forEach(tag -> all.add(tag.animation(names.of(tag.name.isEmpty() ? "Tag" : tag.name), steps)));
        if (steps.size() > 1) {
            all.add(new Sprite.Animation(names.of(Selection.ALL_FRAMES), steps, 0));
        }
        return all;
    }

    private Sprite.Animation animation(String unique, List<Sprite.Step> frames) {
        List<Sprite.Step> steps = new ArrayList<>(frames.subList(from, Math.min(to + 1, frames.size())));
        int count = steps.size();
        if (reversed) {
            Collections.reverse(steps);
        }
        // The frame at which it turns shows only once.
        for (int back = count - 2; pingPong && back > 0; back--) {
            steps.add(steps.get(back));
        }
        return new Sprite.Animation(
                unique, steps, pingPong && repeats > 0 ? (count - 1L) * repeats + 1 : (long) count * repeats);
    }
}
