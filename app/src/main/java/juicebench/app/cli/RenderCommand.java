package juicebench.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import juicebench.app.engine.Stills;
import juicebench.app.store.BadInputException;
import juicebench.app.store.SafeFiles;
import juicebench.scenes.contract.About;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.shaders.picture.PictureFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description = "Draws one frame into a PNG file.",
        footer = "  juicebench render flying-leaves --preset Wistful --time 2 --scale 3 --out a.png")
final class RenderCommand extends Subcommand {
    @Mixin
    private TargetArgument target = new TargetArgument();

    @Option(names = "--out", required = true, paramLabel = "F.png", description = "The file to write.")
    private String out = "";

    @Option(names = "--time", paramLabel = "S", description = "The frame after this many seconds. The default is 0.")
    private String time = "0";

    @Option(names = "--scale", paramLabel = "N", description = "Draws each pixel as a square of N by N.")
    private String scale = "1";

    @Override
    int run(Juicebench app) throws BadInputException, IOException {
        Path file = Arguments.output(out, ".png");
        int tick = Arguments.ticks("--time", time);
        Loaded loaded = target.load(app);
        About about = loaded.preset().scene().about();
        int largest = PictureFiles.LARGEST_SIDE / Math.max(about.width(), about.height());
        int factor = Arguments.read("--scale", Param.in("", "scale").count(1, 1, largest), scale);
        if (loaded.preset().ownPictures().containsValue(new Art.Own(file).path())) {
            throw new BadInputException("--out: " + file + " is one of the scene's own pictures; choose another name");
        }
        byte[] png = PictureFiles.encodePng(
                Stills.renderOne(loaded.preset().shot(), tick, loaded.assets()).enlarged(factor));
        SafeFiles.write(file, stream -> stream.write(png));
        return 0;
    }
}
