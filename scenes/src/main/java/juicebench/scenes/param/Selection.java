package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import juicebench.shaders.godot.Type;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a picture file is used.
 *
 * @param grid how many frames a sheet has, across and down
 * @param fps how fast frames play that have no durations of their own
 * @param ranges the user's animations of a sheet, as their first and last frame
 * @param animation the one that plays. With none, the frame holds still.
 * @param frame counted from 0, within the animation if there is one
 * @param layers those to show, in place of the ones that the file shows
 * @param node of a scene, by its path. With none, it is the likeliest.
 */
public record Selection(
        Vec grid,
        double fps,
        Map<String, List<Integer>> ranges,
        String animation,
        int frame,
        Optional<List<String>> layers,
        Optional<Atlas> atlas,
        String node) {
    public static final int MOST_FRAMES = 10_000;
    /** The animation that any file with several frames has. */
    public static final String ALL_FRAMES = "all";

    public static final ScalarParam FPS =
            Param.in("", "fps").unit("/s").scalar(10).slider(1, 60).limits(0.01, 1000);
    public static final CountParam FRAME = Param.in("", "frame").count(0, 0, MOST_FRAMES - 1);
    public static final TupleParam REGION = box("region");
    public static final TupleParam MARGIN = box("margin");
    public static final Selection WHOLE =
            new Selection(new Vec(1, 1), FPS.initial(), Map.of(), "", 0, Optional.empty(), Optional.empty(), "");

    private static final Pattern GRID = Pattern.compile("(?i)\\[?(\\d{1,5})\\s*[x×*,]\\s*(\\d{1,5})]?");
    private static final Pattern RANGE = Pattern.compile("(.*\\S)[\\s:=]+(\\d{1,5})\\s*(?:-|–|\\.\\.)\\s*(\\d{1,5})");
    private static final Path ANYWHERE = Path.of("");

    /** As an AtlasTexture has them: x, y, width and height. A region with no size is all of the picture. */
    public record Atlas(List<Double> region, List<Double> margin) {}

    public Selection withGrid(Vec other) {
        return new Selection(other, fps, ranges, animation, frame, layers, atlas, node);
    }

    public Selection withFps(double other) {
        return new Selection(grid, other, ranges, animation, frame, layers, atlas, node);
    }

    public Selection withRanges(Map<String, List<Integer>> other) {
        return new Selection(grid, fps, other, animation, frame, layers, atlas, node);
    }

    public Selection playing(String other) {
        return new Selection(grid, fps, ranges, other, frame, layers, atlas, node);
    }

    public Selection at(int other) {
        return new Selection(grid, fps, ranges, animation, other, layers, atlas, node);
    }

    public Selection withLayers(Optional<List<String>> other) {
        return new Selection(grid, fps, ranges, animation, frame, other, atlas, node);
    }

    public Selection withAtlas(Optional<Atlas> other) {
        return new Selection(grid, fps, ranges, animation, frame, layers, other, node);
    }

    public Selection ofNode(String other) {
        return new Selection(grid, fps, ranges, animation, frame, layers, atlas, other);
    }

    /** With one field of {@link #write}, as plain data or as typed. */
    public Selection read(String field, @Nullable Object plain) throws BadValueException {
        Atlas part = atlas.orElse(new Atlas(REGION.initial(), MARGIN.initial()));
        return switch (field) {
            case "grid" -> withGrid(readGrid(plain));
            case "fps" -> withFps(FPS.read(plain, ANYWHERE));
            case "ranges" -> withRanges(readRanges(plain));
            case "animation" -> playing(Objects.toString(plain, ""));
            case "node" -> ofNode(Objects.toString(plain, ""));
            case "frame" -> at(FRAME.read(plain, ANYWHERE));
            case "layers" ->
                withLayers(Optional.of(
                        plain instanceof List<?> names
                                ? names.stream().map(String::valueOf).toList()
                                : List.of(String.valueOf(plain).strip().split("\\s*,\\s*", -1))));
            case "region" -> withAtlas(Optional.of(new Atlas(REGION.read(plain, ANYWHERE), part.margin())));
            case "margin" -> withAtlas(Optional.of(new Atlas(part.region(), MARGIN.read(plain, ANYWHERE))));
            default ->
                throw BadValueException.expected(
                        "one of file, grid, fps, ranges, animation, frame, layers, region, margin and node", field);
        };
    }

    /** Only what is not as in {@link #WHOLE}. */
    public Map<String, Object> write() {
        Map<String, Object> fields = allFields();
        fields.entrySet().removeAll(WHOLE.allFields().entrySet());
        layers.ifPresent(names -> fields.put("layers", names));
        atlas.ifPresent(part -> {
            fields.put("region", REGION.write(part.region(), ANYWHERE));
            fields.put("margin", MARGIN.write(part.margin(), ANYWHERE));
        });
        return fields;
    }

    /** As {@link #read} takes them. */
    public String rangesAsTyped() {
        return ranges.entrySet().stream()
                .map(range -> range.getKey() + " " + range.getValue().get(0) + "-"
                        + range.getValue().get(1))
                .collect(Collectors.joining(", "));
    }

    private Map<String, Object> allFields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("node", node);
        fields.put("grid", List.of((int) grid.x(), (int) grid.y()));
        fields.put("fps", FPS.write(fps, ANYWHERE));
        fields.put("ranges", ranges);
        fields.put("animation", animation);
        fields.put("frame", frame);
        return fields;
    }

    private static Vec readGrid(@Nullable Object plain) throws BadValueException {
        Matcher sides = GRID.matcher(String.valueOf(plain).strip());
        Vec grid = sides.matches()
                ? new Vec(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)))
                : Vec.ZERO;
        if (!new Range(1, MOST_FRAMES).contains(grid.x() * grid.y())) {
            throw BadValueException.expected(
                    "frames across and down, as in 8x4, and up to " + MOST_FRAMES + " in all", plain);
        }
        return grid;
    }

    private static Map<String, List<Integer>> readRanges(@Nullable Object plain) throws BadValueException {
        Map<String, List<Integer>> ranges = new LinkedHashMap<>();
        if (plain instanceof Map<?, ?> named) {
            for (Map.Entry<?, ?> range : named.entrySet()) {
                if (!(range.getValue() instanceof List<?> ends) || ends.size() != 2) {
                    throw BadValueException.expected("a first and a last frame, as in [0, 7]", range.getValue());
                }
                ranges.put(
                        String.valueOf(range.getKey()),
                        List.of(FRAME.read(ends.get(0), ANYWHERE), FRAME.read(ends.get(1), ANYWHERE)));
            }
            return ranges;
        }
        for (String typed : StringUtils.split(String.valueOf(plain).strip(), ",;")) {
            Matcher range = RANGE.matcher(typed.strip());
            if (!range.matches()) {
                throw BadValueException.expected(
                        "names with their first and last frame, as in run 0-7, jump 8-11", typed.strip());
            }
            ranges.put(
                    range.group(1).replaceFirst(":$", ""),
                    List.of(FRAME.read(range.group(2), ANYWHERE), FRAME.read(range.group(3), ANYWHERE)));
        }
        return ranges;
    }

    private static TupleParam box(String key) {
        return new TupleParam(
                Param.in("", key).unit("px"),
                List.of(0.0, 0.0, 0.0, 0.0),
                Type.VEC4,
                false,
                new Range(0, 512),
                new Range(-PictureFiles.LARGEST_SIDE, PictureFiles.LARGEST_SIDE));
    }

    /** Whether a grid cuts the picture into frames. */
    public boolean isCut() {
        return !grid.equals(WHOLE.grid);
    }
}
