package juicebench.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import juicebench.app.engine.StillRenderer;
import juicebench.app.export.picture.PictureMark;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.store.SafeFiles;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Param;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description = "Draws one frame into a PNG file.",
        footer = {
            "  juicebench render flying-leaves --preset Wistful --time 2 --scale 3 --out a.png",
            "  juicebench render leaf-sway --set distortion=0.2 --versus mine.json --out b.png"
        })
final class RenderCommand extends Subcommand {
    @Mixin
    private TargetArgument target = new TargetArgument();

    @Mixin
    private ForceOption force = new ForceOption();

    @Option(names = "--out", required = true, paramLabel = "F.png", description = "The file to write.")
    private String out = "";

    @Option(names = "--time", paramLabel = "S", description = "The frame after this many seconds. The default is 0.")
    private String time = "0";

    @Option(names = "--scale", paramLabel = "N", description = "Draws each pixel as a square of N by N.")
    private String scale = "1";

    @Option(
            names = "--versus",
            paramLabel = "TARGET",
            description =
                    "Puts this target's frame on the right. The other flags leave it as it is, but for the time and the scale.")
    private @Nullable String versus;

    @Override
    int run(Juicebench app) throws BadInputException, IOException {
        Path file = FlagChecks.output(out, ".png");
        int tick = FlagChecks.ticks("--time", time);
        List<LoadedDocument> sides = new ArrayList<>(List.of(target.loadToWrite(file, app)));
        if (versus != null) {
            sides.add(new TargetOptions().load(versus, app));
        }
        if (sides.stream().anyMatch(side -> side.document().shows(file))) {
            throw new BadInputException("--out: " + file + " is one of the scene's own pictures; choose another name");
        }
        if (!force.given) {
            PictureMark.requireReplaceable(file);
        }
        List<Bitmap> frames = new ArrayList<>();
        for (LoadedDocument side : sides) {
            frames.add(StillRenderer.renderOne(side.document(), tick, side.assets()));
        }
        write(file, frames);
        return 0;
    }

    /** Side by side, and clear below the lower one. */
    private void write(Path file, List<Bitmap> frames) throws BadInputException, IOException {
        int width = frames.stream().mapToInt(Bitmap::width).sum();
        int height = frames.stream().mapToInt(Bitmap::height).max().orElseThrow();
        int largest = Math.max(1, PictureFiles.LARGEST_SIDE / Math.max(width, height));
        int zoom = FlagChecks.read("--scale", Param.in("", "scale").count(1, 1, largest), scale);
        int[] plain = new int[width];
        ObjIntConsumer<int[]> rows = (row, y) -> {
            Arrays.fill(plain, 0);
            int left = 0;
            for (Bitmap frame : frames) {
                if (y / zoom < frame.height()) {
                    frame.readRow(y / zoom, plain, left);
                }
                left += frame.width();
            }
            Arrays.setAll(row, x -> plain[x / zoom]);
        };
        SafeFiles.write(file, stream -> PictureMark.writePng(stream, width * zoom, height * zoom, rows, ""));
    }
}
