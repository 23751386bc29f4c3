package juicebench.scenes.godot.texture;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ImportSettings;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.PropertyValues;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Values;
import org.apache.commons.lang3.function.Failable;

/** Makes our pictures of the textures that scenes and resources hold. */
public final class TextureReader {
    private static final int DEEPEST = 16;
    private static final Pattern IMPORTED = Pattern.compile(".*/\\.godot/imported/(.+)-(\\p{XDigit}{32})\\..*");

    private final ResourceLoader loader;
    private final Map<Variant, Art> known = new HashMap<>();

    public TextureReader(ResourceLoader loader) {
        this.loader = loader;
    }

    /**
     * {@link Art#NONE} for null. It throws {@link BadInputException} where a file is missing or broken, and
     * {@link BadValueException} for a texture that only a running game can have.
     */
    public Art read(Variant value) throws BadInputException, BadValueException {
        return read(value, 0);
    }

    /** An emitter's curve or ramp: a texture, or a bare Curve or Gradient. A texture that has no curve yet is none. */
    public Art readOverLife(Variant value) throws BadInputException, BadValueException {
        boolean isPicture = value instanceof Variant.Link link
                && !ShaderFiles.isResource(loader.fileOf(link).toString());
        GodotObject held =
                (isPicture ? Optional.<GodotObject>empty() : loader.follow(value)).orElse(GodotObject.resource(""));
        for (TextureKind kind : List.of(TextureKind.CURVED, TextureKind.STRIP)) {
            if (held.type().equals(TextureKind.typeIn(kind.holder()))) {
                return read(GodotObject.resource(kind.type).with(kind.holder(), held));
            }
        }
        return held.type().equals(TextureKind.CURVED.type) && held.get("curve").equals(Variant.Word.NULL)
                ? Art.NONE
                : read(value);
    }

    /** The files that it has found so far, each with how it is imported. */
    public Set<Art> pictures() {
        return known.values().stream().filter(Art.Own.class::isInstance).collect(Collectors.toSet());
    }

    private Art read(Variant value, int depth) throws BadInputException, BadValueException {
        Art art = known.get(value);
        if (depth > DEEPEST) {
            throw new BadInputException("its textures hold one another in a cycle");
        } else if (art == null) {
            if (value instanceof Variant.Link link
                    && !ShaderFiles.isResource(loader.fileOf(link).toString())) {
                art = picture(loader.fileOf(link));
            } else {
                Optional<GodotObject> texture = loader.follow(value);
                art = texture.isPresent() ? made(texture.get(), depth + 1) : Art.NONE;
            }
            known.put(value, art);
        }
        return art;
    }

    private Art picture(Path file) throws BadValueException {
        if (!file.toString().matches("(?is).*\\.(" + PictureParam.EXTENSIONS + ")")) {
            throw new BadValueException(file.getFileName() + " cannot be read; PNG, JPEG, WebP, SVG and .tres can");
        }
        loader.dependOn(ImportSettings.fileFor(file));
        return new Art.Own(file, Optional.of(ImportSettings.of(file).sampling()));
    }

    private Art made(GodotObject texture, int depth) throws BadInputException, BadValueException {
        String type = texture.type().equals("GradientTexture") ? "GradientTexture1D" : texture.type();
        for (GodotTexture kind : GodotTexture.KINDS) {
            if (kind.name().equals(type)) {
                return kind.of(texture, loader);
            }
        }
        return switch (type) {
            case "AtlasTexture" -> atlas(texture, read(texture.get("atlas"), depth));
            case CurveXyzTexture.TYPE -> CurveXyzTexture.of(texture, this);
            case "CanvasTexture" -> read(texture.get("diffuse_texture"), depth);
            case "CompressedTexture2D" ->
                texture.get("load_path").equals(Variant.Word.NULL)
                        ? Art.NONE
                        : picture(sourceOf(Variant.textOf(texture.get("load_path"))));
            case StoredPicture.TYPE ->
                StoredPicture.of(Variant.fieldsOf(loader.follow(texture.get("image"))
                        .map(image -> image.get("data"))
                        .orElse(Variant.Word.NULL)));
            case "NoiseTexture" -> olderNoise(texture);
            default -> throw new BadValueException("a " + type + " cannot be drawn here");
        };
    }

    private static Art atlas(GodotObject texture, Art whole) throws BadValueException {
        if (whole.equals(Art.NONE)) {
            return whole;
        }
        if (!(whole instanceof Art.Own own)) {
            throw new BadValueException("an AtlasTexture of a " + whole.name() + " cannot be drawn here");
        }
        List<Double> region = box(texture, Selection.REGION);
        // One atlas within another moves its region.
        List<Double> moved = own.selection()
                .atlas()
                .map(outer -> IntStream.range(0, 4)
                        .mapToObj(i -> i < 2
                                ? region.get(i)
                                        + outer.region().get(i)
                                        - outer.margin().get(i)
                                : region.get(i) > 0
                                        ? region.get(i)
                                        : outer.region().get(i))
                        .toList())
                .orElse(region);
        return own.with(
                Selection.WHOLE.withAtlas(Optional.of(new Selection.Atlas(moved, box(texture, Selection.MARGIN)))));
    }

    private static List<Double> box(GodotObject texture, TupleParam property) throws BadValueException {
        return texture.get(property.key()).equals(Variant.Word.NULL)
                ? property.initial()
                : PropertyValues.read(property, texture.get(property.key()));
    }

    /** A picture that was made unique names only its import, which has the picture's name and a sum of its path. */
    private Path sourceOf(String imported) throws BadValueException {
        Matcher parts = IMPORTED.matcher(imported);
        Path root = loader.project().root();
        return loader.files().all().stream()
                .filter(file -> parts.matches()
                        && String.valueOf(file.getFileName()).equals(parts.group(1))
                        && md5("res://" + PictureParam.spell(file, root)).equals(parts.group(2)))
                .findFirst()
                .orElseThrow(() -> new BadValueException("no picture of the project is imported as " + imported));
    }

    private static String md5(String text) {
        return HexFormat.of()
                .formatHex(Failable.get(() -> MessageDigest.getInstance("MD5"))
                        .digest(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Godot 3's noise is another, so ours stands in with its period, octaves and seed. */
    private Art olderNoise(GodotObject texture) throws BadInputException, BadValueException {
        GodotObject noise = loader.follow(texture.get("noise"))
                .orElseThrow(() -> new BadValueException("its NoiseTexture has no noise"));
        double period = noise.number("period", 64) * 512 / Math.max(1, texture.number("width", 512));
        return Generated.Noise.of(Values.NONE
                .with(
                        Generated.Noise.PERIOD,
                        Numbers.snap(Generated.Noise.PERIOD.limits().clamp(period), 0.1))
                .with(Generated.Noise.OCTAVES, (int)
                        Generated.Noise.OCTAVES.limits().clamp(noise.number("octaves", 3)))
                .with(Generated.Noise.SEED, (int) noise.number("seed", 0))
                .with(Generated.Noise.NORMALIZE, false));
    }
}
