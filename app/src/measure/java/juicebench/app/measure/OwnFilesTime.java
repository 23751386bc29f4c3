package juicebench.app.measure;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import javafx.application.Platform;
import juicebench.app.engine.LiveFrame;
import juicebench.app.engine.StillRenderer;
import juicebench.app.preset.Draft;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.OpenRequest;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.Catalogue;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/** Times what a user's own files cost in the real window: listing a project, a saved sprite, and growing scenes and sprites. */
final class OwnFilesTime {
    private static final int FILES = 5000;
    private static final int ROUNDS = 9;
    private static final int SIDE = 32;

    private final Workspace workspace;
    private final Path game;
    private final BlockingQueue<LiveFrame> shown = new LinkedBlockingQueue<>();

    OwnFilesTime(MainWindow window, Path game) {
        workspace = window.workspace();
        this.game = game;
        workspace.playback.onFrame(shown::add);
    }

    void report() throws Exception {
        Files.createDirectories(game);
        Files.writeString(game.resolve("project.godot"), "config_version=5\n");
        Path hero = Files.write(game.resolve("hero.png"), picture(SIDE));
        reportListing();
        reportSaving(hero);
        for (int count : new int[] {1000, 10_000}) {
            reportCost(count + " nodes", Files.writeString(game.resolve(count + ".tscn"), scene(count)));
            reportCost(count + " frames", Files.write(game.resolve(count + ".aseprite"), aseprite(count)));
        }
    }

    private void reportListing() throws Exception {
        for (int file = 0; file < FILES; file++) {
            Path folder = Files.createDirectories(game.resolve("folder" + file / 50));
            if (file % 2 == 0) {
                Files.write(folder.resolve(file + ".png"), picture(SIDE));
            } else {
                Files.writeString(
                        folder.resolve(file + (file % 4 == 1 ? ".tscn" : ".tres")),
                        file % 4 == 1 ? scene(3) : "[gd_resource type=\"ShaderMaterial\" format=3]\n");
            }
        }
        long start = System.nanoTime();
        long last = start;
        long longest = 0;
        long listed = 0;
        shown.clear();
        Platform.runLater(() -> workspace.notices.attempt(() -> workspace.project.open(game)));
        // On for three seconds, while the first thumbnails are drawn.
        while (listed == 0 || last - start < 3e9) {
            shown.take();
            longest = Math.max(longest, System.nanoTime() - last);
            last = System.nanoTime();
            listed = listed == 0
                            && CompletableFuture.supplyAsync(
                                            () -> workspace
                                                    .project
                                                    .entries()
                                                    .get()
                                                    .isPresent(),
                                            Platform::runLater)
                                    .join()
                    ? last - start
                    : listed;
        }
        System.out.printf(
                Locale.ROOT,
                "%d files are listed in %.0f ms; the longest wait for a frame is %.0f ms%n",
                FILES,
                listed / 1e6,
                longest / 1e6);
    }

    private void reportSaving(Path hero) throws Exception {
        WindowThread.onFx(() -> workspace.notices.attempt(() -> workspace.documents.open(OpenRequest.ofFile(hero))));
        double[] millis = new double[2 * ROUNDS];
        for (int round = 0; round < millis.length; round++) {
            Thread.sleep(500 + 17 * round);
            int side = SIDE + 1 + round;
            shown.clear();
            long start = System.nanoTime();
            Files.write(hero, picture(side));
            while (shown.take().size().x() != side) {
                Thread.onSpinWait();
            }
            millis[round] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "a saved sprite shows in a median of %.0f ms, and at most %.0f%n",
                millis[ROUNDS],
                millis[millis.length - 1]);
    }

    /** Reading it and drawing one frame, as the command line does. */
    private void reportCost(String name, Path file) throws Exception {
        WindowThread.onFx(() -> workspace.playback.playing.set(false));
        double[] millis = new double[ROUNDS];
        try (StillRenderer stills = new StillRenderer()) {
            for (int round = 0; round < ROUNDS; round++) {
                long start = System.nanoTime();
                LoadedDocument loaded = LoadedDocument.checked(
                        Draft.opening(Catalogue.open(file)).current(), name, warning -> {});
                stills.render(loaded.document(), 30, loaded.assets());
                millis[round] = (System.nanoTime() - start) / 1e6;
            }
        }
        Arrays.sort(millis);
        System.out.printf(Locale.ROOT, "%s are read and drawn in %.0f ms%n", name, millis[ROUNDS / 2]);
    }

    private static byte[] picture(int side) {
        return PictureFiles.encodePng(Bitmap.of(side, side, (x, y) -> 0xff000000 | (x * y * 0x010305)));
    }

    private static String scene(int nodes) {
        return "[gd_scene format=3]\n[ext_resource type=\"Texture2D\" path=\"res://hero.png\" id=\"1\"]\n[node name=\"Root\" type=\"Node2D\"]\n"
                + IntStream.range(1, nodes)
                        .mapToObj(node -> "[node name=\"N" + node
                                + "\" type=\"Sprite2D\" parent=\".\"]\nposition = Vector2(" + node * 37 % 600 + ", "
                                + node * 53 % 400 + ")\ntexture = ExtResource(\"1\")\n")
                        .collect(Collectors.joining());
    }

    /** One layer, with a cel of its own in each frame. */
    private static byte[] aseprite(int frames) {
        byte[] pixels = new byte[4 * SIDE * SIDE];
        Arrays.fill(pixels, (byte) 200);
        Deflater packer = new Deflater();
        packer.setInput(pixels);
        packer.finish();
        int packed = packer.deflate(pixels);
        packer.end();
        ByteBuffer file = ByteBuffer.allocate(128 + frames * (66 + packed)).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0)
                .putShort((short) 0xa5e0)
                .putShort((short) frames)
                .putShort((short) SIDE)
                .putShort((short) SIDE)
                .putShort((short) 32)
                .position(128);
        for (int frame = 0; frame < frames; frame++) {
            file.putInt((frame == 0 ? 66 : 42) + packed)
                    .putShort((short) 0xf1fa)
                    .putShort((short) (frame == 0 ? 2 : 1))
                    .putShort((short) 100)
                    .put(new byte[6]);
            if (frame == 0) {
                file.putInt(24).putShort((short) 0x2004).putShort((short) 1).put(new byte[16]);
            }
            file.putInt(26 + packed)
                    .putShort((short) 0x2005)
                    .put(new byte[6])
                    .put((byte) 255)
                    .putShort((short) 2)
                    .put(new byte[7])
                    .putShort((short) SIDE)
                    .putShort((short) SIDE)
                    .put(pixels, 0, packed);
        }
        return file.array();
    }
}
