package juicebench.scenes.godot.texture;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
import juicebench.effects.particles.LifeTable;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Property;
import juicebench.scenes.godot.resource.PropertyValues;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A texture that Godot makes from settings. It has Godot's very pixels, and goes into a game as that resource. */
public final class GodotTexture implements Generated {
    /** Each kind with its defaults. */
    public static final List<GodotTexture> KINDS =
            Stream.of(TextureKind.values()).map(GodotTexture::plain).toList();

    /** A curve that is 1 all through. */
    public static final GodotTexture LEVEL_CURVE =
            plain(TextureKind.CURVED).with(TextureParams.CURVE, CubicCurve.flat(1));
    /** White, from opaque to clear. */
    public static final GodotTexture FADING_RAMP =
            ofRamp(new ColourRamp(List.of(new ColourRamp.Stop(0, 0xffffffff), new ColourRamp.Stop(1, 0x00ffffff))));

    private static final String TYPE = "type";

    private final TextureKind kind;
    private final ColourStops stops;
    private final CurvePoints points;

    // Only those that are not at their defaults, so that equal textures are equal.
    private final Values settings;

    private GodotTexture(TextureKind kind, Values settings, ColourStops stops, CurvePoints points) {
        this.kind = kind;
        this.settings = settings;
        this.stops = stops;
        this.points = points;
    }

    public static GodotTexture ofRamp(ColourRamp ramp) {
        return plain(TextureKind.STRIP).with(TextureParams.GRADIENT.stops(), ramp);
    }

    private static GodotTexture plain(TextureKind kind) {
        return new GodotTexture(kind, Values.NONE, ColourStops.BLACK_TO_WHITE, CurvePoints.RISING);
    }

    @Override
    public String name() {
        return kind.type;
    }

    @Override
    public List<Param<?>> parts() {
        return kind.parts;
    }

    @Override
    public Values values() {
        return settings.with(TextureParams.RAMP.stops(), stops.shown())
                .with(TextureParams.GRADIENT.stops(), stops.shown())
                .with(TextureParams.CURVE, points.shown());
    }

    @Override
    public <T> GodotTexture with(Param<T> part, T value) {
        if (value instanceof ColourRamp ramp) {
            return new GodotTexture(kind, settings, stops.edited(ramp), points);
        } else if (value instanceof CubicCurve curve) {
            return new GodotTexture(kind, settings, stops, points.edited(curve));
        }
        return new GodotTexture(
                kind,
                value.equals(part.initial()) ? settings.without(part) : settings.with(part, value),
                stops,
                points);
    }

    @Override
    public Sampling sampling() {
        return Sampling.LINEAR.withMipmaps(kind == TextureKind.NOISE && settings.get(TextureParams.MIPMAPS));
    }

    @Override
    public Bitmap make(int shrink) {
        return switch (kind) {
            case NOISE -> new NoisePicture(settings, shrink).make(stops);
            case STRIP -> GradientPictures.strip(settings, stops);
            case FILLED -> GradientPictures.filled(settings, stops, shrink);
            case CURVED -> GradientPictures.curve(settings, points);
        };
    }

    @Override
    public Range heightsOf(Param<?> part) {
        return points.heights();
    }

    /** Its Curve or its Gradient itself, and not the texture that is made of that. */
    public LifeTable overLife(int samples) {
        return kind == TextureKind.CURVED
                ? GradientPictures.table(points, samples)
                : GradientPictures.table(settings, stops, samples);
    }

    /** That Curve or Gradient, as a CPUParticles2D holds it. */
    public Variant held() {
        return resource().get(kind.holder());
    }

    /** A setting is plain data, and the points are as Godot spells them. */
    @Override
    public Map<String, Object> write() {
        Map<String, Object> plain = new LinkedHashMap<>(Map.of(TYPE, name()));
        kind.parts.stream()
                .filter(settings::holds)
                .forEach(part -> plain.put(part.key(), settings.write(part, Path.of(""))));
        if (!data().equals(plain(kind).data())) {
            data().forEach((property, value) -> plain.put(kind.holder() + "." + property, value.spelled()));
        }
        return plain;
    }

    @Override
    public GodotTexture reading(Map<?, ?> plain) throws BadValueException {
        GodotTexture texture = plain(kind);
        Map<String, Variant> data = new HashMap<>();
        for (Map.Entry<?, ?> field : plain.entrySet()) {
            String key = String.valueOf(field.getKey());
            if (key.matches(kind.holder() + "\\.(offsets|colors|_limits|_data|point_count)")) {
                data.put(
                        StringUtils.substringAfter(key, '.'),
                        GodotFile.parseStart("value=" + field.getValue())
                                .property("", "value")
                                .map(Property::value)
                                .filter(value -> !(value instanceof Variant.Word))
                                .orElseThrow(() -> BadValueException.expected(
                                        "\"" + key + "\" as Godot spells it", field.getValue())));
            } else if (!key.equals(TYPE)) {
                texture = (GodotTexture) texture.withPart(key, field.getValue());
            }
        }
        return texture.withData(property -> data.getOrDefault(property, Variant.Word.NULL));
    }

    /** One of this kind, from a resource in a file. */
    GodotTexture of(GodotObject resource, ResourceLoader loader) throws BadInputException, BadValueException {
        Map<String, GodotObject> owners = new HashMap<>(Map.of("", resource));
        for (String property : List.of("noise", kind.holder())) {
            loader.follow(resource.get(property)).ifPresent(inner -> owners.put(property, inner));
        }
        String needed = kind == TextureKind.NOISE ? "noise" : kind.holder();
        if (kind != TextureKind.CURVED
                && !Optional.ofNullable(owners.get(needed))
                        .map(GodotObject::type)
                        .equals(Optional.of(TextureKind.typeIn(needed)))) {
            throw new BadValueException("its " + name() + " has no " + needed);
        }
        GodotObject none = GodotObject.resource("");
        GodotTexture texture = new GodotTexture(
                        kind, Values.NONE, stops, kind == TextureKind.CURVED ? CurvePoints.NONE : points)
                .withData(owners.getOrDefault(kind.holder(), none)::get);
        for (Param<?> part : kind.parts) {
            Variant value = owners.getOrDefault(ownerOf(part), none).get(propertyOf(part));
            texture = value.equals(Variant.Word.NULL) || part.key().equals(kind.holder())
                    ? texture
                    : texture.withStored(part, value);
        }
        return kind == TextureKind.NOISE
                ? texture.with(TextureParams.HAS_RAMP, owners.containsKey(kind.holder()))
                : texture;
    }

    /** With only the properties that are not at Godot's defaults. */
    public GodotObject resource() {
        GodotObject resource = GodotObject.resource(name());
        Map<String, GodotObject> owners = new LinkedHashMap<>();
        if (kind == TextureKind.NOISE) {
            owners.put("noise", GodotObject.resource(TextureKind.typeIn("noise")));
        }
        if (kind != TextureKind.NOISE || settings.get(TextureParams.HAS_RAMP)) {
            GodotObject holder = GodotObject.resource(TextureKind.typeIn(kind.holder()));
            data().forEach(holder::with);
            owners.put(kind.holder(), holder);
        }
        owners.forEach(resource::with);
        owners.put("", resource);
        kind.parts.stream()
                .filter(part -> settings.holds(part) && !part.equals(TextureParams.HAS_RAMP))
                .forEach(part -> Optional.ofNullable(owners.get(ownerOf(part)))
                        .ifPresent(owner -> owner.with(propertyOf(part), PropertyValues.write(part, settings))));
        return resource;
    }

    private <T> GodotTexture withStored(Param<T> part, Variant value) throws BadValueException {
        try {
            return with(part, PropertyValues.read(part, value));
        } catch (BadValueException e) {
            throw new BadValueException("the " + propertyOf(part) + " of its " + name() + ": " + e.getMessage());
        }
    }

    private GodotTexture withData(Function<String, Variant> property) {
        return kind == TextureKind.CURVED
                ? new GodotTexture(kind, settings, stops, points.reading(property))
                : new GodotTexture(kind, settings, stops.reading(property), points);
    }

    private Map<String, Variant> data() {
        return kind == TextureKind.CURVED ? points.written() : stops.written();
    }

    private static String ownerOf(Param<?> part) {
        return part.key().replaceFirst("\\.?[^.]*$", "");
    }

    private static String propertyOf(Param<?> part) {
        return part.key().substring(part.key().indexOf('.') + 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GodotTexture texture
                && kind == texture.kind
                && settings.equals(texture.settings)
                && stops.equals(texture.stops)
                && points.equals(texture.points);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name(), settings, stops, points);
    }

    @Override
    public String toString() {
        return write().toString();
    }

    /** With the settings that {@code wanted} picks as {@code other} has them. It is asked about a way to read each setting. */
    public GodotTexture taking(GodotTexture other, Predicate<Function<GodotTexture, Object>> wanted) {
        GodotTexture result = new GodotTexture(
                kind,
                settings,
                wanted.test(texture -> texture.stops) ? other.stops : stops,
                wanted.test(texture -> texture.points) ? other.points : points);
        for (Param<?> part : kind.parts) {
            if (!part.key().equals(kind.holder()) && wanted.test(texture -> texture.settings.get(part))) {
                result = result.taking(part, other);
            }
        }
        return result;
    }

    private <T> GodotTexture taking(Param<T> part, GodotTexture other) {
        return with(part, other.settings.get(part));
    }
}
