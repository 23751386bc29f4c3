package juicebench.scenes.subject.tree;

import static juicebench.scenes.subject.tree.NodeProperties.ANIMATION;
import static juicebench.scenes.subject.tree.NodeProperties.CENTRED;
import static juicebench.scenes.subject.tree.NodeProperties.COLOUR;
import static juicebench.scenes.subject.tree.NodeProperties.COLUMNS;
import static juicebench.scenes.subject.tree.NodeProperties.EXPAND;
import static juicebench.scenes.subject.tree.NodeProperties.FLIP_ACROSS;
import static juicebench.scenes.subject.tree.NodeProperties.FLIP_DOWN;
import static juicebench.scenes.subject.tree.NodeProperties.FRAME;
import static juicebench.scenes.subject.tree.NodeProperties.HAS_REGION;
import static juicebench.scenes.subject.tree.NodeProperties.OFFSET;
import static juicebench.scenes.subject.tree.NodeProperties.OF_CONTROL;
import static juicebench.scenes.subject.tree.NodeProperties.OF_NODE_2D;
import static juicebench.scenes.subject.tree.NodeProperties.PROGRESS;
import static juicebench.scenes.subject.tree.NodeProperties.REGION;
import static juicebench.scenes.subject.tree.NodeProperties.ROTATION;
import static juicebench.scenes.subject.tree.NodeProperties.ROWS;
import static juicebench.scenes.subject.tree.NodeProperties.SCALE;
import static juicebench.scenes.subject.tree.NodeProperties.SHIFT;
import static juicebench.scenes.subject.tree.NodeProperties.SPEED;
import static juicebench.scenes.subject.tree.NodeProperties.STRETCH;
import static juicebench.scenes.subject.tree.NodeProperties.TEXTURE;
import static juicebench.scenes.subject.tree.NodeProperties.VISIBLE;
import static juicebench.scenes.subject.tree.NodeProperties.ZOOM;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.scenes.param.Param;
import juicebench.scenes.particles.model.EmitterKind;

/** What a type of node means for drawing. Its properties are in an order in which Godot can set them. */
@SuppressWarnings("ImmutableEnumChecker") // The lists and the patterns cannot be changed.
public enum NodeKind {
    SPRITE(
            "Sprite2D",
            List.of(TEXTURE, COLUMNS, ROWS, FRAME, CENTRED, OFFSET, FLIP_ACROSS, FLIP_DOWN, HAS_REGION, REGION),
            OF_NODE_2D),
    ANIMATED_SPRITE(
            "AnimatedSprite2D",
            List.of(ANIMATION, FRAME, PROGRESS, SPEED, CENTRED, OFFSET, FLIP_ACROSS, FLIP_DOWN),
            OF_NODE_2D),
    TEXTURE_RECT("TextureRect", List.of(TEXTURE, EXPAND, STRETCH, FLIP_ACROSS, FLIP_DOWN), OF_CONTROL),
    COLOUR_RECT("ColorRect", List.of(COLOUR), OF_CONTROL),
    CPU_PARTICLES(EmitterKind.CPU.type(), EmitterKind.CPU.ofNode(), OF_NODE_2D),
    GPU_PARTICLES(EmitterKind.GPU.type(), EmitterKind.GPU.ofNode(), OF_NODE_2D),
    CANVAS_TINT("CanvasModulate", List.of(COLOUR), OF_NODE_2D),
    CAMERA("Camera2D", List.of(ZOOM, SHIFT), OF_NODE_2D),
    LAYER("CanvasLayer|ParallaxBackground", List.of(VISIBLE, SHIFT, ROTATION, SCALE), List.of()),
    /** What it holds is drawn elsewhere. */
    VIEWPORT("SubViewport|Window|Popup.*|.*Dialog", List.of(), List.of()),
    NODE_2D(
            "(?!NavigationAgent).*2D|TileMap(Layer)?|CanvasGroup|BackBufferCopy|ParallaxLayer|TouchScreenButton",
            List.of(),
            OF_NODE_2D),
    CONTROL(
            "Control|Panel|Tree|ItemList|CheckBox|SpinBox|ColorPicker|VideoStreamPlayer|Graph.*|.*(Container|Button|Label|Rect|Bar|Slider|Edit|Separator)",
            List.of(),
            OF_CONTROL),
    OTHER(".*", List.of(), List.of());

    private static final Map<String, NodeKind> BY_TYPE = new ConcurrentHashMap<>();

    private final Pattern types;
    private final List<Param<?>> properties;

    NodeKind(String types, List<Param<?>> own, List<Param<?>> inherited) {
        this.types = Pattern.compile(types, Pattern.DOTALL);
        properties = NodeProperties.joined(List.of(own, inherited));
    }

    static NodeKind of(String type) {
        return BY_TYPE.computeIfAbsent(
                type,
                unused -> Stream.of(values())
                        .filter(kind -> kind.types.matcher(type).matches())
                        .findFirst()
                        .orElse(OTHER));
    }

    public List<Param<?>> properties() {
        return properties;
    }

    public boolean isSprite() {
        return this == SPRITE || this == ANIMATED_SPRITE;
    }

    public boolean isEmitter() {
        return this == CPU_PARTICLES || this == GPU_PARTICLES;
    }

    public boolean isDrawn() {
        return isSprite() || isEmitter() || this == TEXTURE_RECT || this == COLOUR_RECT;
    }

    public boolean isControl() {
        return this == CONTROL || this == TEXTURE_RECT || this == COLOUR_RECT;
    }

    public boolean isCanvasItem() {
        return this != LAYER && this != VIEWPORT && this != OTHER;
    }
}
