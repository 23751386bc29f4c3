package juicebench.scenes.godot.texture;

import java.util.Optional;
import java.util.stream.Stream;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;

/** Our pictures as Godot's textures. */
public final class TextureWriter {
    private TextureWriter() {}

    /** By its full path. */
    public static Variant.Link link(Art.Own picture) {
        return new Variant.Link("Texture2D", picture.path().toString());
    }

    /** Empty for what Godot has no resource for: our own noise, and frames or layers that we cut from a file. */
    public static Optional<Variant> of(Art art) {
        if (art instanceof Art.Own own) {
            boolean importable = own.name().matches("(?is).*\\.(png|jpe?g|webp|svg|tres)");
            return Optional.of(withRegion(own, link(own)))
                    .filter(unused -> importable
                            && own.selection().withAtlas(Optional.empty()).equals(Selection.WHOLE));
        } else if (art instanceof Generated.Gradient gradient) {
            return Optional.of(gradientTexture(gradient));
        } else if (art instanceof CurveXyzTexture curves) {
            return Optional.of(curves.resource());
        }
        return art instanceof GodotTexture texture ? Optional.of(texture.resource()) : Optional.empty();
    }

    /** The bare Curve or Gradient that a CPUParticles2D takes. */
    public static Variant held(Art art) throws BadValueException {
        if (art instanceof GodotTexture texture) {
            return texture.held();
        } else if (art instanceof Art.Fileless) {
            return Variant.Word.NULL;
        }
        throw new BadValueException("a CPUParticles2D takes one curve or one gradient, and no " + art.name());
    }

    /** An AtlasTexture of {@code whole}, if the art is a region of its picture. */
    public static Variant withRegion(Art art, Variant whole) {
        Optional<Selection.Atlas> atlas =
                art instanceof Art.Own own ? own.selection().atlas() : Optional.empty();
        return atlas.<Variant>map(part -> GodotObject.resource("AtlasTexture")
                        .with("atlas", whole)
                        .with("region", Variant.call("Rect2", part.region()))
                        .with("margin", Variant.call("Rect2", part.margin())))
                .orElse(whole);
    }

    public static GodotObject gradient(ColourRamp ramp) {
        GodotObject gradient = GodotObject.resource("Gradient");
        new ColourStops(ramp.stops().stream()
                        .map(stop -> new ColourStops.Stop(stop.position(), Colours.channels(stop.colour(), 4)))
                        .toList())
                .written()
                .forEach(gradient::with);
        return gradient;
    }

    public static GodotObject curve(CubicCurve curve) {
        return GodotObject.resource("Curve")
                .with(
                        "max_value",
                        curve.points().stream().mapToDouble(CubicCurve.Point::y).reduce(1, Math::max))
                .with(
                        "_data",
                        curve.points().stream()
                                .flatMap(point -> Stream.<Object>of(
                                        new Vec(point.x(), point.y()), point.leftSlope(), point.rightSlope(), 0, 0))
                                .toList());
    }

    private static GodotObject gradientTexture(Generated.Gradient gradient) {
        GodotObject colours = gradient(gradient.values().get(Generated.Gradient.COLOURS));
        GodotObject square = GodotObject.resource("GradientTexture2D")
                .with("gradient", colours)
                .with("width", 256)
                .with("height", 256);
        return switch (gradient.values().get(Generated.Gradient.SHAPE)) {
            case "across" -> GodotObject.resource("GradientTexture1D").with("gradient", colours);
            case "down" -> square.with("fill_to", new Vec(0, 1));
            default ->
                square.with("fill", 1).with("fill_from", new Vec(0.5, 0.5)).with("fill_to", new Vec(1, 0.5));
        };
    }
}
