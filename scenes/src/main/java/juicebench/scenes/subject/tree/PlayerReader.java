package juicebench.scenes.subject.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import org.apache.commons.lang3.StringUtils;

/** Reads an AnimationPlayer's animations, as far as they set what we draw. */
record PlayerReader(SceneNode player, ResourceLoader loader, NodeReader nodes) {
    private static final Pattern TRACK = Pattern.compile("(tracks/\\d+/)type");
    // Tracks also set what no picture shows, such as a script's variables and collisions.
    private static final Pattern SHOWS = Pattern.compile(
            "(global_\\w+|position|transform|size|progress|progress_ratio|frame|sprite_frames|speed_scale|material|texture)(:.*)?");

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
        List<String> unplayed = new ArrayList<>();
        double length = Math.max(0.001, (float) Math.min(1e9, stored.number("length", 1)));
        for (String property : stored.properties().keySet()) {
            Matcher track = TRACK.matcher(property);
            if (track.matches()
                    && Set.of("value", "bezier", "method").contains(Variant.textOf(stored.get(property)))
                    && !stored.get(track.group(1) + "enabled").equals(Variant.Word.FALSE)) {
                addTrack(field -> stored.get(track.group(1) + field), length, tracks, unplayed);
            }
        }
        return new PlayerAnimation(
                player,
                name,
                Variant.textOf(player.get("autoplay")).equals(name) && player.flag("active", true),
                length,
                (int) stored.number("loop_mode", 0),
                player.number("speed_scale", 1),
                tracks,
                unplayed);
    }

    private void addTrack(Function<String, Variant> field, double length, List<Track> tracks, List<String> unplayed) {
        String[] path = pathOf(field.apply("path"), "").split(":", 2);
        SceneNode target = player.find(pathOf(player.get("root_node"), ".."))
                .flatMap(root -> root.find(path[0]))
                .orElse(null);
        if (target != null
                && target.kind().isEmitter()
                && Variant.textOf(field.apply("type")).equals("method")) {
            new TrackReader(target, "", field, nodes).restarts().ifPresent(tracks::add);
        }
        if (target == null || path.length < 2) {
            return;
        }
        NodeReader.attempt(target, path[1], () -> {
            Optional<Track> track = new TrackReader(target, path[1], field, nodes).read(length);
            if (track.isPresent()) {
                tracks.add(track.get());
            } else if ((target.kind().isCanvasItem() || target == player)
                    && SHOWS.matcher(path[1]).matches()) {
                unplayed.add(path[1]);
            }
        });
    }

    private static String pathOf(Variant value, String otherwise) {
        return value instanceof Variant.Call call && call.arguments().size() == 1
                ? Variant.textOf(call.arguments().get(0))
                : value instanceof Variant.Text text ? text.value() : otherwise;
    }
}
