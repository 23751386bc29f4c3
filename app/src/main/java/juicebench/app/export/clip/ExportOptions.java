package juicebench.app.export.clip;

import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;

/**
 * How to export.
 *
 * @param seconds counts only without {@code loop}
 * @param name of the folder in a Godot project, or empty for the scene's
 * @param event the one of a stack's to bake, or empty for its timeline. It finds its own length.
 */
public record ExportOptions(
        ExportFormat format,
        double seconds,
        boolean loop,
        int fps,
        int scale,
        boolean transparent,
        String name,
        String event) {
    public static final ScalarParam SECONDS =
            Param.in("", "seconds").unit("s").scalar(3).slider(0.1, 20).limits(0.02, 36_000);
    public static final CountParam FPS = Param.in("", "fps").count(30, 1, Simulation.TICKS_PER_SECOND);
    public static final CountParam SCALE = Param.in("", "scale").unit("x").count(1, 1, 64);
    public static final ExportOptions USUAL = new ExportOptions(
            ExportFormat.GIF, SECONDS.initial(), false, FPS.initial(), SCALE.initial(), false, "", "");
    public static final ExportOptions USUAL_FOR_GODOT =
            new ExportOptions(ExportFormat.GODOT, USUAL.seconds, false, USUAL.fps, USUAL.scale, false, "");

    public ExportOptions(
            ExportFormat format, double seconds, boolean loop, int fps, int scale, boolean transparent, String name) {
        this(format, seconds, loop, fps, scale, transparent, name, "");
    }
}
