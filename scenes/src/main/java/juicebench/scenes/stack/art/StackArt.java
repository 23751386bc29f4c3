package juicebench.scenes.stack.art;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;

/** Our hero, his foe and their arena. */
public final class StackArt {
    /** His first frame, which stands for him in the sheet. */
    public static final Art HERO = picture("hero");

    public static final Art HERO_FRAMES = picture("hero-frames");
    public static final Art FOE = picture("foe");
    public static final Art ARENA = picture("arena");
    public static final Art SHADOW = picture("shadow");
    public static final Art PLUME = picture("plume");
    public static final Art BEAD = picture("bead");

    private StackArt() {}

    /** How the hero's sheet is cut. */
    public static Selection heroFrames() {
        Map<String, List<Integer>> ranges = new LinkedHashMap<>();
        ranges.put("idle", List.of(0, 5));
        ranges.put("hurt", List.of(6, 8));
        ranges.put("jump", List.of(9, 11));
        ranges.put("dash", List.of(12, 13));
        ranges.put("cheer", List.of(14, 17));
        ranges.put("die", List.of(18, 23));
        return Selection.WHOLE.withGrid(new Vec(6, 4)).withRanges(ranges);
    }

    private static Art picture(String name) {
        return new Art.BuiltIn(StackArt.class, name);
    }
}
