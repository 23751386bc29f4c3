package juicebench.app.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import juicebench.app.preset.OpenRequest;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.document.Simulation;

/** Times seeks within 10 s of 2,000 particles in the real window, for each kind and with turbulence. */
final class EmitterSeekTime {
    private static final int LAST_TICK = 10 * Simulation.TICKS_PER_SECOND;
    private static final int SEEKS = 40;
    private static final String FORCES = "initial_velocity_max = 60.0\nradial_accel_max = 5.0\ndamping_max = 3.0\n";
    private static final String CPU = """
            [gd_scene format=3]
            [node name="Crowd" type="CPUParticles2D"]
            amount = 2000
            lifetime = %d
            gravity = Vector2(0, 4)
            %s""";
    private static final String GPU = """
            [gd_scene format=3]
            [sub_resource type="ParticleProcessMaterial" id="1"]
            particle_flag_disable_z = true
            gravity = Vector3(0, 4, 0)
            %2$s
            [node name="Crowd" type="GPUParticles2D"]
            amount = 2000
            lifetime = %1$d
            process_material = SubResource("1")
            """;
    private static final String SWIRLING = FORCES + "turbulence_enabled = true\n";
    private static final List<Map.Entry<String, String>> KINDS = List.of(
            Map.entry("cpu", FORCES),
            Map.entry("gpu", FORCES),
            Map.entry("turbulence", SWIRLING),
            Map.entry("coarse", SWIRLING + "turbulence_noise_strength = 5.0\nturbulence_noise_scale = 4.0\n"));

    private final Workspace workspace;
    private final SeekTime seeks;
    private final Path game;

    EmitterSeekTime(MainWindow window, Path game) {
        workspace = window.workspace();
        seeks = new SeekTime(window);
        this.game = game;
    }

    void reportAll() throws IOException {
        Files.writeString(Files.createDirectories(game).resolve("project.godot"), "config_version=5\n");
        for (Map.Entry<String, String> kind : KINDS) {
            for (int lifetime : List.of(1, 10)) {
                String scene =
                        String.format(Locale.ROOT, kind.getKey().equals("cpu") ? CPU : GPU, lifetime, kind.getValue());
                report(Files.writeString(game.resolve(kind.getKey() + lifetime + ".tscn"), scene));
            }
        }
    }

    private void report(Path file) {
        WindowThread.onFx(() -> workspace.notices.attempt(() -> workspace.documents.open(OpenRequest.ofFile(file))));
        FrameRate.pass(FrameRate.WARM_UP_SECONDS, time -> {});
        // The first goes where nothing has played yet.
        double[] millis = IntStream.concat(IntStream.of(LAST_TICK), new Random(1).ints(SEEKS, 0, LAST_TICK))
                .mapToDouble(seeks::millisTo)
                .sorted()
                .toArray();
        seeks.millisTo(0);
        WindowThread.onFx(() -> workspace
                .documents
                .history()
                .edit("seed", workspace.documents.current().withSeed(2)));
        System.out.printf(
                Locale.ROOT,
                "%-20s median %.0f ms, most %.0f; to 10 s at once after a new seed: %.0f ms%n",
                file.getFileName(),
                millis[SEEKS / 2],
                millis[SEEKS],
                seeks.millisTo(LAST_TICK));
    }
}
