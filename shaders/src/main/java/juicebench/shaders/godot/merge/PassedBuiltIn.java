package juicebench.shaders.godot.merge;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A built-in that Godot allows only in vertex() or fragment() itself, so that a stage gets it in the struct JuicePixel. */
enum PassedBuiltIn {
    MODEL_MATRIX("mat4", Kind.MATRIX),
    CANVAS_MATRIX("mat4", Kind.MATRIX),
    SCREEN_MATRIX("mat4", Kind.MATRIX),
    /** None of Godot's. It takes a step in UV to one on the screen, since a stage is also asked about other pixels. */
    TO_SCREEN("mat2", Kind.READ),
    SCREEN_PIXEL_SIZE("vec2", Kind.READ),
    SCREEN_UV("vec2", Kind.READ),
    FRAGCOORD("vec4", Kind.READ),
    VERTEX("vec2", Kind.READ),
    POINT_COORD("vec2", Kind.READ),
    SPECULAR_SHININESS("vec4", Kind.READ),
    NORMAL("vec3", Kind.WRITTEN),
    NORMAL_MAP("vec3", Kind.WRITTEN),
    NORMAL_MAP_DEPTH("float", Kind.WRITTEN),
    SHADOW_VERTEX("vec2", Kind.WRITTEN),
    LIGHT_VERTEX("vec3", Kind.WRITTEN);

    private enum Kind {
        MATRIX,
        READ,
        WRITTEN
    }

    private final String type;
    private final Kind kind;

    PassedBuiltIn(String type, Kind kind) {
        this.type = type;
        this.kind = kind;
    }

    static Optional<PassedBuiltIn> named(String word) {
        return Stream.of(values())
                .filter(each -> each != TO_SCREEN && each.name().equals(word))
                .findFirst();
    }

    /** How a stage reads it. What it needs for that goes into {@code passed}. */
    String use(Set<PassedBuiltIn> passed) {
        passed.add(this);
        String step = "juice.to_screen * (juice_at - juice.uv)";
        String shift = switch (this) {
            case SCREEN_UV -> step + " * " + SCREEN_PIXEL_SIZE.use(passed);
            case FRAGCOORD -> "vec4(" + step + ", 0.0, 0.0)";
            case VERTEX -> step;
            default -> "";
        };
        if (shift.isEmpty()) {
            return "juice." + word();
        }
        passed.add(TO_SCREEN);
        return "(juice." + word() + " + " + shift + ")";
    }

    String field() {
        return "\t" + type + " " + word() + ";\n";
    }

    String varying() {
        return kind == Kind.MATRIX ? "varying flat mat4 juice_" + word() + ";\n" : "";
    }

    String inVertex() {
        return kind == Kind.MATRIX
                ? "\tjuice_" + word() + " = " + name() + ";\n\tjuice." + word() + " = " + name() + ";\n"
                : "";
    }

    String inFragment() {
        return "\tjuice." + word() + " = "
                + (this == TO_SCREEN
                        ? "inverse(mat2(dFdx(juice.uv), dFdy(juice.uv)))"
                        : kind == Kind.MATRIX ? "juice_" + word() : name())
                + ";\n";
    }

    String writtenBack() {
        return kind == Kind.WRITTEN ? "\t" + name() + " = juice." + word() + ";\n" : "";
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
