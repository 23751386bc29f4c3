package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import juicebench.app.subject.TestGame;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class StackTest extends WindowTest {
    @Override
    String sceneId() {
        return "stack";
    }

    @Test
    void aDroppedSheetTakesAFactoryStackIsTunedAndGoesIntoTheGame() throws IOException {
        Path sheet = Files.write(
                folder.resolve("hero.png"),
                PictureFiles.encodePng(
                        Bitmap.of(64, 16, (x, y) -> x % 16 > 2 && x % 16 < 13 && y > 1 ? 0xff22cc44 + x : 0)));
        app.startDragOf(sheet);
        app.robot.moveTo(app.find("#viewport", Node.class));
        app.robot.moveTo(app.find("#drop-your-hero", Node.class)).moveBy(2, 0).drop();
        eventually(() -> assertThat(app.value("subject")).isInstanceOf(Art.Own.class));
        Object subject = app.value("subject");

        pick("Heavy hit");
        app.click("#effect-flash");
        app.enter("#row-flash-duration .value-field", "0.3");
        app.exportToGodot(folder.resolve("game"));

        assertThat(app.value("subject")).isEqualTo(subject);
        assertThat(((Art.Own) subject).selection().grid()).isEqualTo(new Vec(4, 1));
        assertThat((double) app.value("knock.distance")).isBetween(3.0, 9.0);
        try (Stream<Path> files = Files.walk(folder.resolve("game"))) {
            assertThat(files.filter(file -> file.endsWith("juice.tscn")))
                    .singleElement(InstanceOfAssertFactories.PATH)
                    .content()
                    .contains("duration = 0.3\nsolid");
        }
    }

    @Test
    void aDroppedSceneGivesItsHeroAndItsOtherSpritesCanBePicked() throws IOException {
        Path scene = TestGame.copyTo(folder.resolve("game")).resolve("knight.tscn");
        app.startDragOf(scene);
        app.robot.moveTo(app.find("#viewport", Node.class));
        app.robot.moveTo(app.find("#drop-your-hero", Node.class)).moveBy(2, 0).drop();
        Art.Own knight = new Art.Own(scene);
        eventually(() -> assertThat(app.value("subject"))
                .isEqualTo(knight.with(Selection.WHOLE.ofNode("Body").playing("idle"))));

        app.click("#row-subject #node");
        app.robot.clickOn("Shadow");

        eventually(() -> assertThat(app.value("subject"))
                .isEqualTo(knight.with(Selection.WHOLE.ofNode("Shadow").playing("default"))));
    }

    @Test
    void aGifOfTheWholeTimelineIsOfferedAgainAsItWasExported() {
        app.nextFile = folder.resolve("hit.gif");
        app.shortcut(KeyCode.SHIFT, KeyCode.X);
        app.click("GIF");
        app.click("#export-start");
        eventually(() -> assertThat(app.text("#export-outcome")).startsWith("Exported"));

        app.restart();
        app.shortcut(KeyCode.SHIFT, KeyCode.X);

        assertThat(app.text("#export-event")).isEqualTo("The whole timeline");
    }

    @Test
    void theKeyboardAloneAddsArrangesAndCopiesEffectsAndUndoTakesEachStepBack() {
        pick("Empty");
        addByTyping("flash");
        addByTyping("squash");
        List<Document> steps = new ArrayList<>(List.of(app.draft().current()));
        app.robot.push(KeyCode.F3);
        for (KeyCode[] keys : List.of(
                new KeyCode[] {KeyCode.ALT, KeyCode.UP},
                new KeyCode[] {KeyCode.SHORTCUT, KeyCode.D},
                new KeyCode[] {KeyCode.M},
                new KeyCode[] {KeyCode.S})) {
            app.robot.push(keys);
            steps.add(app.draft().current());
        }
        assertThat(ids()).containsExactly("squash", "squash_2", "flash");
        assertThat(List.of(app.value("squash_2.mute"), app.value("squash_2.solo")))
                .containsOnly(true);
        app.shortcut(KeyCode.C);
        app.robot.push(KeyCode.DELETE);
        assertThat(ids()).containsExactly("squash", "flash");

        for (int step = steps.size() - 1; step >= 0; step--) {
            app.shortcut(KeyCode.Z);
            assertThat(app.draft().current()).isEqualTo(steps.get(step));
        }

        pick("Dash");
        app.robot.push(KeyCode.F3);
        app.shortcut(KeyCode.V);
        assertThat(ids()).endsWith("squash_2");
    }

    @Test
    void theGalleryMovesAndIsSearched() {
        app.click("#add-effect");
        ImageView picture = app.find("#choice-squash .image-view", ImageView.class);
        Set<IntBuffer> seen = new HashSet<>();
        eventually(() -> {
            assertThat(onFx(picture::getImage)).isNotNull();
            PixelReader reader = onFx(() -> picture.snapshot(null, null)).getPixelReader();
            seen.add(Bitmap.of(120, 80, reader::getArgb).pixels());
            assertThat(seen).hasSizeGreaterThan(2);
        });

        app.type("#gallery-search", "hit stop");
        assertThat(app.text("#gallery-text")).startsWith("Hit-stop: ");
        app.click("#choice-hit-stop");

        eventually(() -> assertThat(ids()).endsWith("hit_stop"));
    }

    @Test
    void barsAndMarkersAreDraggedOnTheTimeline() {
        pick("Light hit");
        app.robot.push(KeyCode.F4);
        double time = app.draft().current().arrangement().events().get(0).time();
        double length = (double) app.value("flash.duration");

        app.drag("#bar-knock", 40, 0);
        app.robot.drag(app.along("#bar-flash", 0.98)).moveBy(20, 0).dropBy(20, 0);
        app.drag("#marker-0", 30, 0);

        assertThat((double) app.value("knock.delay")).isGreaterThan(0.05);
        assertThat((double) app.value("flash.duration")).isGreaterThan(length + 0.05);
        assertThat(app.value("flash.delay")).isEqualTo(0.0);
        assertThat(app.draft().current().arrangement().events().get(0).time()).isGreaterThan(time + 0.05);
    }

    @Test
    void aButtonAKeyAndAClickFireAnEventByHandAndTheClickAimsIt() {
        pick("Empty");
        addByTyping("knockback");
        app.enter("#row-knockback-back .value-field", "30");
        app.awaitSheet();
        // The timeline's own hit would take the place of a click just before it.
        int hit = app.draft().current().arrangement().events().get(0).tick();
        eventually(() -> assertThat(app.lastFrame.tick()).isGreaterThan(hit));

        app.robot.clickOn(app.along("#picture-0", 0.1), Motion.DIRECT);
        eventually(() -> assertThat(probe("offset_x")).isLessThan(-5));
        app.robot.clickOn(app.along("#picture-0", 0.9), Motion.DIRECT);
        eventually(() -> assertThat(probe("offset_x")).isGreaterThan(5));
        app.click("#fire-1");
        app.robot.push(KeyCode.DIGIT1);

        eventually(() -> assertThat(Recording.in(app.lastFrame.document().take())
                        .orElseThrow()
                        .inputs())
                .flatExtracting(Input::events)
                .containsExactly("hit", "hit"));
        assertThat(app.text("#marker-4")).isEqualTo("hit, by hand");
    }

    @Test
    void aValueIsAnimatedFromItsRowAndAShaderIsDroppedIn() throws IOException {
        pick("Empty");
        app.startDragOf(
                Files.writeString(
                        folder.resolve("tint.gdshader"),
                        "shader_type canvas_item; uniform float amount : hint_range(0, 1); void fragment() { COLOR.g = amount; }"));
        app.robot.moveTo(app.find("#viewport", Node.class)).moveBy(2, 0).drop();
        eventually(() -> assertThat(ids()).containsExactly("tint"));

        app.robot.moveTo(app.find("#row-tint-amount", Node.class));
        app.click("#animate-tint-amount");
        app.enter("#row-tint-amount-to .value-field", "0.75");

        assertThat(app.value("tint.amount.repeat")).isEqualTo("ping_pong");
        eventually(() -> assertThat(probe("tint.amount")).isBetween(0.4, 0.75));
        eventually(() -> assertThat(probe("tint.amount")).isLessThan(0.3));
    }

    @Test
    void enterAddsAnEventAndEditsThatWereUndoneStayUndone() {
        pick("Pickup");
        Document factory = app.draft().current();
        app.robot.push(KeyCode.SHIFT, KeyCode.F9);
        app.enter("#event-name", "heal");
        eventually(() -> assertThat(app.draft().current().arrangement().events())
                .extracting(Arrangement.Event::name)
                .endsWith("heal"));
        app.focus();

        pick("Death");
        app.shortcut(KeyCode.Z);
        app.shortcut(KeyCode.Z);
        app.shortcut(KeyCode.Z);
        pick("Pickup");

        assertThat(app.draft().current()).isEqualTo(factory);
    }

    @Test
    void twoTuningsAreComparedAtOneMomentOfTheHit() {
        pick("Light hit");
        app.click("#compare");
        app.click("#effect-flash");
        app.robot.push(KeyCode.M);
        app.pauseAtStart();
        assertThat(app.pixels(0).pixels()).isEqualTo(app.pixels(1).pixels());

        int hit = app.draft().current().arrangement().events().get(0).tick();
        onFx(() -> app.window.workspace().timeline.scrubTo(hit + 2));
        app.awaitPlayhead();

        assertThat(app.pixels(0).pixels()).isNotEqualTo(app.pixels(1).pixels());
        assertThat(app.text("#differences")).isEqualTo("1 value differs");
    }

    @Test
    void theKeysOfAStackTakeTheOpenSpriteAlong() throws IOException {
        Art.Own first = openSprite("first.png");
        app.shortcut(KeyCode.F9);
        eventually(() -> assertThat(subjectFile()).contains(first.path()));

        Art.Own second = openSprite("second.png");
        app.robot.push(KeyCode.F9);
        app.enter("#gallery-search", "Glow");

        eventually(() -> assertThat(ids()).contains("glow"));
        assertThat(subjectFile()).contains(second.path());
    }

    @Test
    void cancellingTheGalleryLeavesTheStackOnItsSubject() throws IOException {
        Document before = app.draft().current();
        openSprite("sprite.png");
        app.robot.push(KeyCode.F9);
        app.find("#gallery-search", Node.class);
        app.robot.push(KeyCode.ESCAPE);
        app.focus();

        assertThat(app.draft().current().scene()).isNotInstanceOf(HasEffects.class);
        app.shortcut(KeyCode.DIGIT7);
        eventually(() -> assertThat(app.draft().current()).isEqualTo(before));
    }

    private Art.Own openSprite(String name) throws IOException {
        app.nextFile = Fixtures.picture(folder.resolve(name), 0xff22cc44);
        app.shortcut(KeyCode.SHIFT, KeyCode.N);
        app.find("#stack-on-sprite", Node.class);
        app.focus();
        return new Art.Own(app.nextFile);
    }

    private Optional<Path> subjectFile() {
        return Optional.of(app.draft().current())
                .filter(document -> document.scene() instanceof HasEffects)
                .flatMap(document -> document.ownPictures().values().stream().findFirst());
    }

    private void pick(String preset) {
        app.click("#preset");
        app.click(preset);
        eventually(() -> assertThat(app.draft().source().name()).isEqualTo(preset));
        app.focus();
    }

    private void addByTyping(String name) {
        int before = ids().size();
        app.robot.push(KeyCode.F9);
        app.enter("#gallery-search", name);
        eventually(() -> assertThat(ids()).hasSize(before + 1));
        app.focus();
    }

    private List<String> ids() {
        return app.draft().current().arrangement().slots().stream()
                .map(Arrangement.Slot::id)
                .toList();
    }

    private double probe(String name) {
        return app.lastFrame.probes().get(0).getOrDefault(name, Double.NaN);
    }
}
