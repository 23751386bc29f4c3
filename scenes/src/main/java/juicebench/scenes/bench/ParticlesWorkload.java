package juicebench.scenes.bench;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.particles.ParticlesScene;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.preset.PresetReader;
import org.apache.commons.lang3.function.Failable;

/** A CPUParticles2D with a ramp, a scale curve and damping. Its particles have 4 by 4 pixels, and are born all over the frame. */
final class ParticlesWorkload implements Workload {
    private final Playhead playhead;

    ParticlesWorkload(int count) {
        byte[] preset = """
            {"format": 1, "scene": "particles", "values": {
              "amount": AMOUNT, "preprocess": 1, "texture_filter": "linear",
              "texture": {"type": "GradientTexture2D", "width": 4, "height": 4, "gradient": [[0, "#ffffff"], [1, "#c0c0c0"]]},
              "emission_shape": "rectangle", "emission_rect_extents": [600, 340], "gravity": [0, 0], "spread": 180,
              "initial_velocity_min": 40, "initial_velocity_max": 80, "damping_min": 20, "damping_max": 40,
              "scale_amount_min": 1, "scale_amount_max": 1, "stage.position": [0, 0],
              "scale_amount_curve": [[0, 1, 0, 0], [1, 0, -3, 0]], "color_ramp": [[0, "#ffff00"], [1, "#ff000080"]],
              "stage.size": [1280, 720], "stage.backdrop": "builtin:none", "stage.background": "#00000000"}}""".replace("AMOUNT", String.valueOf(count)).getBytes(StandardCharsets.UTF_8);
        playhead = new Playhead(
                Failable.get(() -> PresetReader.read(new JsonFile("bench", preset), Path.of(""), new ParticlesScene()))
                        .document(),
                new Assets(file -> Optional.empty()));
    }

    @Override
    public void step() {
        playhead.step();
    }

    @Override
    public void draw(Canvas canvas) {
        playhead.drawOn(canvas);
    }
}
