package juicebench.scenes.godot.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Vec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GodotFileTest {
    private static final String SCENE = """
    [gd_scene load_steps=3 format=3 uid="uid://b1"]

    ; Typed by a person.
    [ext_resource type="Texture2D" path="res://art/héros.png" id="1_a"]
    [ext_resource type="PackedScene" path="res://sword.tscn" id="2_b"]

    [sub_resource type="SpriteFrames" id="Frames_x"]
    animations = [{
    "frames": [{
    "duration": 1.50,
    "texture": ExtResource("1_a")
    }],
    "name": &"run"
    }]

    [node name="Hero" type="Node2D" groups=["a", "b"]]
    position   =   Vector2( 1e-05,-2 )  ; near the door
    table = Dictionary[int, String]({ 3: "a \\"b\\"" })

    [node name="Body" type="AnimatedSprite2D" parent="."]
    sprite_frames = SubResource("Frames_x")

    [node name="Sword" parent="Body" instance=ExtResource("2_b")]

    [node name="Glint" type="Sprite2D" parent="Body/Sword/Blade"]

    [connection signal="hit" from="." to="Body" method="play"]
    """;

    static Stream<String> savedWays() {
        return Stream.of(
                SCENE,
                SCENE.replace("\n", "\r\n"),
                "\uFEFF" + SCENE,
                SCENE.strip(),
                SCENE.replace("]\n", "] \t\n") + "\n\n");
    }

    @ParameterizedTest
    @MethodSource("savedWays")
    void aFileComesBackAsItWasAndAnEditChangesOnlyItsValue(String text) throws BadInputException {
        GodotFile file = GodotFile.parse("hero.tscn", text);
        assertThat(file.text()).isEqualTo(text);
        GodotFile moved = file.with(
                "node",
                node -> node.withProperties(node.properties().stream()
                        .map(property -> property.key().equals("position")
                                ? property.with(Variant.of(new Vec(3, 4.5)))
                                : property)
                        .toList()));
        assertThat(moved.text()).isEqualTo(text.replace("Vector2( 1e-05,-2 )", "Vector2(3, 4.5)"));
    }

    @ParameterizedTest
    @MethodSource("savedWays")
    void itsNodesMakeATreeAndItsDictionariesStayWhole(String text) throws BadInputException {
        GodotObject hero = GodotFile.parse("hero.tscn", text).root();
        GodotObject body = hero.children().get(0);
        GodotObject sword = body.children().get(0);
        assertThat(List.of(hero.name(), body.type())).containsExactly("Hero", "AnimatedSprite2D");
        assertThat(sword.instanceOf()).contains(new Variant.Link("PackedScene", "res://sword.tscn"));
        assertThat(sword.children())
                .singleElement()
                .extracting(GodotObject::name, GodotObject::within)
                .containsExactly("Glint", "Blade");
        Variant frame = dictionary(
                "duration",
                new Variant.Numeral("1.50"),
                "texture",
                new Variant.Link("Texture2D", "res://art/héros.png"));
        assertThat(((GodotObject) body.get("sprite_frames")).get("animations"))
                .isEqualTo(Variant.of(
                        List.of(dictionary("frames", List.of(frame), "name", new Variant.Text("&", "run")))));
        assertThat(((Variant.Call) hero.get("table")).arguments()).containsExactly(Variant.of(Map.of(3, "a \"b\"")));
    }

    @Property(tries = 300, seed = "1")
    void anyValueSurvivesWritingAndReading(@ForAll long seed, @ForAll String text) throws BadInputException {
        Variant value = anyValue(new Random(seed), text, 3);
        String written = GodotFile.ofScene(GodotObject.node("Root", "Node")
                        .holding(GodotObject.node("Child", "Node").with("value", value)))
                .text();
        assertThat(GodotFile.parse("any.tscn", written).root().children())
                .singleElement()
                .extracting(GodotObject::properties)
                .isEqualTo(Map.of("value", value));
    }

    @Property(tries = 500, seed = "1")
    void aDamagedFileLosesNoByte(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder damaged = new StringBuilder(SCENE);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(damaged.length());
            damaged.replace(at, at + random.nextInt(3), String.valueOf(SCENE.charAt(random.nextInt(SCENE.length()))));
        }
        String text = damaged.toString();
        assertThat(GodotFile.parseStart(text).text()).isEqualTo(text);
        try {
            GodotFile file = GodotFile.parse("hero.tscn", text);
            assertThat(file.text()).isEqualTo(text);
            assertThat(file.root()).isNotNull();
        } catch (BadInputException refused) {
            assertThat(refused).hasMessageMatching("(?s)hero.tscn: line \\d+: expected .*");
        }
    }

    @Test
    void aSettingIsAddedWithoutTouchingTheRestInAnyEncoding() {
        String project = "; Grün\nconfig_version=5\n\n[application]\n\nconfig/name=\"A\"\n";
        assertThat(GodotFile.edit(
                        project.getBytes(ISO_8859_1),
                        file -> file.withSetting("application", "run/main_scene", "res://a.tscn")
                                .withSetting("display", "width", 320)))
                .isEqualTo(
                        (project + "run/main_scene=\"res://a.tscn\"\n\n[display]\n\nwidth=320\n").getBytes(ISO_8859_1));
    }

    private static Variant dictionary(String first, Object one, String second, Object other) {
        return new Variant.Dictionary(List.of(
                new Variant.Entry(Variant.of(first), Variant.of(one)),
                new Variant.Entry(Variant.of(second), Variant.of(other))));
    }

    private static Variant anyValue(Random random, String text, int depth) {
        Supplier<Variant> inner = () -> anyValue(random, text, depth - 1);
        return switch (random.nextInt(depth == 0 ? 5 : 7)) {
            case 0 -> Variant.of(random.nextLong());
            case 1 -> Variant.of(random.nextGaussian());
            case 2 -> new Variant.Text(random.nextBoolean() ? "&" : "", text + "\"]\\\n[node");
            case 3 -> Variant.of(random.nextBoolean());
            case 4 -> Variant.colour(random.nextInt());
            case 5 ->
                new Variant.Array(
                        Stream.generate(inner).limit(random.nextInt(4)).toList());
            default ->
                new Variant.Dictionary(Stream.generate(() -> new Variant.Entry(inner.get(), inner.get()))
                        .limit(random.nextInt(4))
                        .toList());
        };
    }
}
