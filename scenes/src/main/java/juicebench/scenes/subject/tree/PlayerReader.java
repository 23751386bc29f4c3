package juicebench.scenes.subject.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import org.apache.commons.lang3.StringUtils;

/** Reads an AnimationPlayer's value tracks, as far as they set what we draw. */
record PlayerReader(SceneNode player, ResourceLoader loader, NodeReader nodes) {
    private static final Pattern TRACK = Pattern.compile("(tracks/\\d+/)type");
    private static final String UNIFORM = "material:" + MaterialValues.OF_MATERIAL;
    private static final ScalarParam NUMBER = Param.in("", "number").scalar(0).slider(-1e9, 1e9);

    List<PlayerAnimation> read() {
        // Godot 4.6 gives each library a property of its own.
        Map<String, Variant> libraries = new LinkedHashMap<>(Variant.fieldsOf(player.get("libraries")));
        player.properties.forEach((property, value) -> {
            if (property.startsWith("libraries/")) {
                libraries.put(StringUtils.substringAfter(property, '/'), value);
            }
        });
        List<PlayerAnimation> animations = new ArrayList<>();
        libraries.forEach((library, value) -> NodeReader.attempt(player, "libraries", () -> {
            for (Map.Entry<String, Variant> each : Variant.fieldsOf(loader.follow(value)
                            .map(found -> found.get("_data"))
                            .orElse(Variant.Word.NULL))
                    .entrySet()) {
                loader.follow(each.getValue())
                        .ifPresent(stored -> animations.add(
                                animation(library.isEmpty() ? each.getKey() : library + "/" + each.getKey(), stored)));
            }
        }));
        return animations;
    }

    private PlayerAnimation animation(String name, GodotObject stored) {
        List<Track> tracks = new ArrayList<>();
        double length = Math.max(0.001, (float) Math.min(1e9, stored.number("length", 1)));
        for (String property : stored.properties().keySet()) {
            Matcher track = TRACK.matcher(property);
            if (track.matches()
                    && Variant.textOf(stored.get(property)).equals("value")
                    && !stored.get(track.group(1) + "enabled").equals(Variant.Word.FALSE)) {
                addTracks(field -> stored.get(track.group(1) + field), length, tracks);
            }
        }
        return new PlayerAnimation(
                player,
                name,
                Variant.textOf(player.get("autoplay")).equals(name) && player.flag("active", true),
                length,
                (int) stored.number("loop_mode", 0),
                player.number("speed_scale", 1),
                tracks);
    }

    private void addTracks(Function<String, Variant> field, double length, List<Track> tracks) {
        String[] path = pathOf(field.apply("path"), "").split(":", 2);
        Optional<SceneNode> target =
                player.find(pathOf(player.get("root_node"), "..")).flatMap(root -> root.find(path[0]));
        if (target.isPresent() && path.length == 2) {
            NodeReader.attempt(
                    target.get(),
                    path[1],
                    () -> track(target.get(), path[1], field, length).ifPresent(tracks::add));
        }
    }

    private Optional<Track> track(SceneNode node, String property, Function<String, Variant> field, double length)
            throws BadInputException, BadValueException {
        Optional<NodeMaterial> material = node.material().filter(unused -> property.startsWith(UNIFORM));
        String[] names =
                property.substring(material.isPresent() ? UNIFORM.length() : 0).split(":", 2);
        String key =
                Map.of("rotation_degrees", "rotation", "frame_coords", "frame").getOrDefault(names[0], names[0]);
        Param<?> param = material
                .map(own -> own.params().all())
                .orElse(node.kind().properties())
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
        Map<String, Variant> stored = Variant.fieldsOf(field.apply("keys"));
        List<Double> times = Variant.numbersOf(stored.get("times"));
        List<Double> eases = Variant.numbersOf(stored.get("transitions"));
        List<Variant> values = Variant.elementsOf(stored.getOrDefault("values", Variant.Word.NULL));
        List<Track.Key> keys = new ArrayList<>();
        for (int i = 0; i < Math.min(times.size(), values.size()) && (i == 0 || times.get(i) <= length + 1e-5); i++) {
            Variant value = converted(node, names[0], values.get(i));
            if (!value.equals(Variant.Word.NULL) || param instanceof PictureParam) {
                keys.add(new Track.Key(
                        times.get(i).floatValue(),
                        i < eases.size() ? eases.get(i) : 1,
                        nodes.valueOf(component < 0 ? param : NUMBER, value)));
            }
        }
        keys.forEach(each -> node.uses(each.value()));
        int interpolation = (int) Variant.numberOf(field.apply("interp"), 1);
        return Optional.of(new Track(
                        node,
                        material.map(NodeMaterial::part).orElse(node.part()),
                        param,
                        component,
                        keys,
                        interpolation > 2 ? interpolation - 2 : interpolation,
                        Variant.numberOf(stored.get("update"), 0) == 1,
                        !field.apply("loop_wrap").equals(Variant.Word.FALSE),
                        interpolation > 2))
                .filter(unused -> !keys.isEmpty());
    }

    /** For the properties that are another one in other terms. */
    private static Variant converted(SceneNode node, String property, Variant value) {
        List<Double> numbers = Variant.numbersOf(value);
        if (property.equals("frame_coords") && numbers.size() == 2) {
            return Variant.of(numbers.get(0) + numbers.get(1) * node.values().get(NodeProperties.COLUMNS));
        }
        return property.equals("rotation_degrees") && numbers.size() == 1
                ? Variant.of(Math.toRadians(numbers.get(0)))
                : value;
    }

    private static String pathOf(Variant value, String otherwise) {
        return value instanceof Variant.Call call && call.arguments().size() == 1
                ? Variant.textOf(call.arguments().get(0))
                : value instanceof Variant.Text text ? text.value() : otherwise;
    }
}
