package juicebench.scenes.subject.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import org.apache.commons.lang3.Strings;

/**
 * Reads a value track or a Bézier track.
 *
 * @param property of the node, as in {@code position:x}
 * @param field of the track, by its name
 */
record TrackReader(SceneNode node, String property, Function<String, Variant> field, NodeReader nodes) {
    private static final String UNIFORM = "material:" + MaterialValues.OF_MATERIAL;
    private static final ScalarParam NUMBER = Param.in("", "number").scalar(0).slider(-1e9, 1e9);
    // A value, and the time and the value of each of two handles.
    private static final int PER_BEZIER_KEY = 5;

    /** None if it sets nothing that we draw. {@code length} is the animation's. */
    Optional<Track> read(double length) throws BadInputException, BadValueException {
        Optional<NodeMaterial> material = node.material().filter(unused -> property.startsWith(UNIFORM));
        String[] names = Strings.CS
                .removeStart(property, material.isPresent() ? UNIFORM : Emitter.OF_PROCESS)
                .split(":", 2);
        String key =
                Map.of("rotation_degrees", "rotation", "frame_coords", "frame").getOrDefault(names[0], names[0]);
        Param<?> param = material
                .map(own -> own.params().all())
                .orElse(
                        property.startsWith(Emitter.OF_PROCESS)
                                ? EmitterKind.GPU.ofProcess()
                                : node.kind().properties())
                .stream()
                .filter(each -> each.key().equals(key))
                .findFirst()
                .orElse(null);
        int component = names.length == 1 ? -1 : Math.max("xyzw".indexOf(names[1]), "rgba".indexOf(names[1]));
        if (param == null
                || (names.length == 2
                        && (component < 0
                                || component >= Track.numbersOf(param.initial()).size()
                                || param instanceof CountParam))) {
            return Optional.empty();
        }
        boolean bezier = Variant.textOf(field.apply("type")).equals("bezier");
        Param<?> keyed = component < 0 ? param : NUMBER;
        List<Track.Key> keys = bezier ? bezierKeys(keyed, length) : valueKeys(keyed, length);
        keys.forEach(each -> node.uses(each.value()));
        // Past 2, these are a straight line and a cubic for angles.
        int interpolation = (int) Variant.numberOf(field.apply("interp"), 1);
        return Optional.of(new Track(
                        node,
                        material.map(NodeMaterial::part).orElse(node.part()),
                        param,
                        component,
                        keys,
                        bezier ? Track.BEZIER : interpolation == 0 ? 0 : 2 - Math.floorMod(interpolation, 2),
                        Variant.numberOf(ofKeys("update"), 0) == 1,
                        !bezier && !field.apply("loop_wrap").equals(Variant.Word.FALSE),
                        interpolation > 2))
                .filter(unused -> !keys.isEmpty());
    }

    /** Of a method track on an emitter. None if it never calls restart(). */
    Optional<Track> restarts() {
        List<Double> times = Variant.numbersOf(ofKeys("times"));
        List<Variant> calls = Variant.elementsOf(ofKeys("values"));
        List<Track.Key> keys = IntStream.range(0, Math.min(times.size(), calls.size()))
                .filter(i -> Variant.textOf(Variant.fieldsOf(calls.get(i)).getOrDefault("method", Variant.Word.NULL))
                        .equals(Track.RESTART.name()))
                .mapToObj(i -> new Track.Key(times.get(i).floatValue(), 1, true))
                .toList();
        return keys.isEmpty()
                ? Optional.empty()
                : Optional.of(new Track(node, node.part(), Track.RESTART, -1, keys, 0, true, false, false));
    }

    private List<Track.Key> valueKeys(Param<?> keyed, double length) throws BadInputException, BadValueException {
        List<Double> times = Variant.numbersOf(ofKeys("times"));
        List<Double> eases = Variant.numbersOf(ofKeys("transitions"));
        List<Variant> values = Variant.elementsOf(ofKeys("values"));
        List<Track.Key> keys = new ArrayList<>();
        for (int i = 0; i < Math.min(times.size(), values.size()) && (i == 0 || times.get(i) <= length + 1e-5); i++) {
            Variant value = converted(values.get(i));
            if (!value.equals(Variant.Word.NULL) || keyed instanceof PictureParam) {
                keys.add(new Track.Key(
                        times.get(i).floatValue(), i < eases.size() ? eases.get(i) : 1, nodes.valueOf(keyed, value)));
            }
        }
        return keys;
    }

    /** A key past the animation's end still bends the curve that leads to it, unless only one comes before. */
    private List<Track.Key> bezierKeys(Param<?> keyed, double length) {
        List<Double> times = Variant.numbersOf(ofKeys("times"));
        List<Double> points = Variant.numbersOf(ofKeys("points"));
        int count = keyed instanceof ScalarParam ? Math.min(times.size(), points.size() / PER_BEZIER_KEY) : 0;
        double unit = property.equals("rotation_degrees") ? Math.toRadians(1) : 1;
        List<Track.Key> keys = new ArrayList<>();
        for (int i = 0; i < count && (i != 1 || times.get(i) <= length + 1e-5); i++) {
            List<Double> point = points.subList(i * PER_BEZIER_KEY, points.size());
            keys.add(new Track.Key(
                    times.get(i).floatValue(),
                    1,
                    point.get(0) * unit,
                    new Vec(point.get(1), point.get(2) * unit),
                    new Vec(point.get(3), point.get(4) * unit)));
        }
        return keys;
    }

    private Variant ofKeys(String name) {
        return Variant.fieldsOf(field.apply("keys")).getOrDefault(name, Variant.Word.NULL);
    }

    /** For the properties that are another one in other terms. */
    private Variant converted(Variant value) {
        List<Double> numbers = Variant.numbersOf(value);
        if (property.equals("frame_coords") && numbers.size() == 2) {
            return Variant.of(numbers.get(0) + numbers.get(1) * node.values().get(NodeProperties.COLUMNS));
        }
        return property.equals("rotation_degrees") && numbers.size() == 1
                ? Variant.of(Math.toRadians(numbers.get(0)))
                : value;
    }
}
