package juicebench.app.subject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.scenes.subject.sheet.Sprite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeSpritesTest {
    private Path game;

    @BeforeEach
    void makeGame(@TempDir Path folder) throws IOException {
        game = TestGame.copyTo(folder);
    }

    @Test
    void theHeroIsTakenBeforeItsShadowAndRestsInItsIdleAnimation() throws IOException {
        Sprite knight = SpriteFiles.read(game.resolve("knight.tscn"));

        assertThat(knight.proposal()).isEqualTo(Selection.WHOLE.ofNode("Body").playing("idle"));
        assertThat(knight.animationNames(knight.proposal())).containsExactly("idle", "fall", "hurt");
    }

    /** No time falls on a key. A blended frame number is rounded, and a played-out animation holds its last. */
    @ParameterizedTest
    @CsvSource({
        "idle, 0.05, 2",
        "idle, 0.2, 3",
        "idle, 0.5, 5",
        "idle, 0.6, 3",
        "idle, 0.75, 2",
        "idle, 1.0, 3",
        "fall, 0.01, 0",
        "fall, 0.04, 1",
        "fall, 0.21, 5",
        "fall, 9, 7"
    })
    void aSpriteShowsTheFramesThatItsAnimationPlayerSets(String animation, double time, int frame) throws Exception {
        Flipbook frames = SpriteFiles.read(game.resolve("knight.tscn")).select(Selection.WHOLE.playing(animation));

        assertThat(frames.frameAt(time)).isEqualTo(frame);
        assertThat(frames.at(time).pixel(10, 10)).isEqualTo(TestGame.colourOf(frame));
    }

    @Test
    void anAnimationMayBeOnAnotherSheet() throws Exception {
        Sprite knight = SpriteFiles.read(game.resolve("knight.tscn"));
        Flipbook hurt = knight.select(Selection.WHOLE.playing("hurt"));

        assertThat(hurt.size()).isEqualTo(new Vec(32, 32));
        assertThat(List.of(hurt.at(0).pixel(20, 20), hurt.at(0.2).pixel(20, 20)))
                .containsExactly(TestGame.colourOf(1), TestGame.colourOf(4));
        assertThat(knight.nodes()).extracting(Sprite.Node::changesSheet).containsExactly(true, false);
    }

    @Test
    void anAnimatedSpriteHasItsSpriteFramesWithTheAutoplayedOneFirst() throws Exception {
        Sprite scene = SpriteFiles.read(game.resolve("moving.tscn"));
        Selection falling = scene.atRest(Selection.WHOLE.ofNode("Falling"));
        Flipbook alone = SpriteFiles.read(game.resolve("walk.tres")).select(Selection.WHOLE.playing("fall"));

        assertThat(falling.animation()).isEqualTo("fall");
        assertThat(List.of(0.0, 0.15, 0.4))
                .allSatisfy(time -> assertThat(scene.select(falling).at(time).pixels())
                        .isEqualTo(alone.at(time).pixels()));
    }

    @Test
    void aMissingPictureMattersOnlyToTheNodeThatUsesItAndNoOtherTakesItsPlace() throws Exception {
        Files.delete(game.resolve("large.png"));
        List<Path> watched = new ArrayList<>();
        Sprite knight = SpriteFiles.read(game.resolve("knight.tscn"), watched::add);

        assertThatThrownBy(() -> knight.select(Selection.WHOLE))
                .hasMessageContainingAll("\"Body\"", "large.png", "does not exist");
        assertThat(knight.select(Selection.WHOLE.ofNode("Shadow")).size()).isEqualTo(new Vec(64, 32));
        assertThat(watched).extracting(file -> file.getFileName().toString()).contains("large.png", "sheet.png");
    }

    @Test
    void whatIsNoSpriteIsRefusedByName() throws IOException {
        Sprite knight = SpriteFiles.read(game.resolve("knight.tscn"));
        Path empty =
                Files.writeString(game.resolve("empty.tscn"), "[gd_scene format=3]\n[node name=\"A\" type=\"Node\"]\n");

        assertThatThrownBy(() -> knight.select(Selection.WHOLE.ofNode("Player")))
                .hasMessage("has no sprite node \"Player\"; it has Body, Shadow");
        assertThatThrownBy(() -> SpriteFiles.read(empty)).hasMessage("has no Sprite2D and no AnimatedSprite2D");
    }

    @Test
    void moreFramesThanTheLimitAreRefused() throws IOException {
        Path file = game.resolve("knight.tscn");
        Files.writeString(file, Files.readString(file).replace("hframes = 4", "hframes = 1000000"));

        assertThatThrownBy(() -> SpriteFiles.read(file).select(Selection.WHOLE))
                .hasMessageContaining("limit of 10000 frames");
    }
}
