package juicebench.app.ui.sheet.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Selection;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.subject.sheet.Sprite;

/** Picks a part of a picture file: its node, its grid, its animation, its frame, its layers or its region. It shows only what the file has a use for. */
final class SelectionEditor extends VBox implements Editor<Selection> {
    private static final String STILL = "One frame";
    // Any other can be picked in the scene itself.
    private static final int MOST_NODES = 100;

    private final Link<Selection> link;
    private final boolean playsUnasked;
    private final Supplier<Optional<Sprite>> file;
    private final List<Consumer<Sprite>> updates = new ArrayList<>();
    private Selection shown = Selection.WHOLE;

    /** {@code file} is empty until it has been read. */
    SelectionEditor(Link<Selection> link, Supplier<Optional<Sprite>> file, PictureParam slot) {
        super(3);
        this.link = link;
        this.file = file;
        playsUnasked = slot.equals(StackParams.SUBJECT);
        // A node's texture can be nothing at all, and is cut by the node's own properties.
        boolean ofNode = slot.sampler() && slot.builtIns().contains(Art.NONE);
        Predicate<Sprite> isCut = sprite -> shown.isCut();
        MenuButton node = menu("node", "Node", this::fillWithNodes);
        MenuButton animation = menu("animation", "Animation", this::fillWithAnimations);
        MenuButton layers = menu("layers", "Layers", this::fillWithLayers);
        addLine("Node", node, sprite -> !sprite.nodes().isEmpty());
        addField(
                "Grid",
                "grid",
                "Frames across and down, as in 8x4.",
                () -> (int) shown.grid().x() + "x" + (int) shown.grid().y(),
                sprite -> !ofNode && sprite.isOnePicture() && shown.atlas().isEmpty());
        addField(
                        "Ranges",
                        "ranges",
                        "Your own animations, as in run 0-7, jump 8-11.",
                        () -> shown.rangesAsTyped(),
                        isCut)
                .setPromptText("run 0-7, jump 8-11");
        addLine("Animation", animation, sprite -> !sprite.animationNames(shown).isEmpty());
        addField(
                "Frame",
                "frame",
                "Counted from 0. An animation starts there.",
                () -> String.valueOf(shown.frame()),
                isCut.or(sprite -> !sprite.isOnePicture()));
        addField("Speed", "fps", "Frames a second.", () -> Numbers.format(shown.fps()), isCut);
        addLine("Layers", layers, sprite -> sprite.layers().size() > 1);
        addField(
                        "Region",
                        "region",
                        "An AtlasTexture's x, y, width and height. Leave it empty for all of the picture.",
                        () -> numbers(Selection.Atlas::region),
                        sprite -> shown.atlas().isPresent()
                                || (slot.sampler() && sprite.isOnePicture() && !isCut.test(sprite)))
                .setPromptText("x, y, width, height");
        addField(
                "Margin",
                "margin",
                "Room round the region: left, top, and how much wider and higher it gets.",
                () -> numbers(Selection.Atlas::margin),
                sprite -> shown.atlas().isPresent());
        updates.add(sprite -> {
            node.setText(titleOf(sprite.node(shown).map(Sprite.Node::path).orElse(shown.node())));
            String playing = (playsUnasked ? sprite.playing(shown) : shown).animation();
            animation.setText(playing.isEmpty() ? STILL : playing);
            layers.setText(shown.layers()
                    .map(names -> names.isEmpty() ? "None" : String.join(", ", names))
                    .orElse("As in the file"));
        });
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(Selection value) {
        shown = value;
        ArtEditor.setShown(this, file.get().isPresent());
        file.get().ifPresent(sprite -> updates.forEach(update -> update.accept(sprite)));
    }

    private TextField addField(String name, String key, String help, Supplier<String> text, Predicate<Sprite> applies) {
        ValueField<Selection> field =
                link.<Selection>part(name, Function.identity()).field(typed -> read(key, typed));
        field.setId(key);
        field.setMaxWidth(Double.MAX_VALUE);
        Widgets.explain(field, help);
        updates.add(sprite -> field.show(text.get()));
        addLine(name, field, applies);
        return field;
    }

    private void addLine(String name, Node control, Predicate<Sprite> applies) {
        Node line = ArtEditor.named(name, control);
        updates.add(sprite -> ArtEditor.setShown(line, applies.test(sprite)));
        getChildren().add(line);
    }

    /** Another grid or other ranges start afresh, on the newest animation. */
    private Selection read(String key, String typed) throws BadValueException {
        Selection changed =
                key.equals("region") && typed.isBlank() ? shown.withAtlas(Optional.empty()) : shown.read(key, typed);
        Sprite sprite = file.get().orElseThrow(() -> new BadValueException("the file cannot be read"));
        if (key.equals("grid") || key.equals("ranges")) {
            Selection cut = !changed.isCut()
                            || (key.equals("grid")
                                    && shown.ranges().equals(sprite.proposal().ranges()))
                    ? changed.withRanges(Map.of())
                    : changed;
            List<String> names = sprite.animationNames(cut);
            changed = cut.at(0)
                    .playing(names.stream()
                            .filter(name -> !sprite.animationNames(shown).contains(name))
                            .findFirst()
                            .orElse(
                                    names.contains(shown.animation())
                                            ? shown.animation()
                                            : names.stream().findFirst().orElse("")));
        }
        try {
            for (String range : key.equals("ranges") ? changed.ranges().keySet() : Set.<String>of()) {
                sprite.select(changed.playing(range));
            }
            sprite.select(changed);
            return changed;
        } catch (BadValueException e) {
            throw new BadValueException("the file " + e.getMessage());
        }
    }

    private void fillWithNodes(Sprite sprite, List<MenuItem> menu) {
        sprite.nodes().stream()
                .filter(node -> node.sprite().isPresent())
                .limit(MOST_NODES)
                .forEach(node -> menu.add(Widgets.menuItem(
                        titleOf(node.path()), () -> link.edit().accept(sprite.atRest(shown.ofNode(node.path()))))));
    }

    private static String titleOf(String node) {
        return node.equals(".") ? "The root" : node;
    }

    private void fillWithAnimations(Sprite sprite, List<MenuItem> menu) {
        sprite.animationNames(shown)
                .forEach(name -> menu.add(Widgets.menuItem(
                        name, () -> link.edit().accept(shown.playing(name).at(0)))));
        if (!playsUnasked) {
            menu.add(new SeparatorMenuItem());
            menu.add(Widgets.menuItem(
                    STILL, () -> link.edit().accept(shown.playing("").at(0))));
        }
    }

    /** The top layer first, as Aseprite lists them. */
    private void fillWithLayers(Sprite sprite, List<MenuItem> menu) {
        Set<Integer> on = sprite.orWhole(shown).layers();
        Menu only = new Menu("Only");
        for (int place = sprite.layers().size() - 1; place >= 0; place--) {
            int own = place;
            String path = sprite.layers().get(place).path();
            CheckMenuItem item = new CheckMenuItem(path);
            item.setMnemonicParsing(false);
            item.setSelected(on.contains(place));
            item.setOnAction(
                    event -> showLayers(IntStream.range(0, sprite.layers().size())
                            .filter(each -> on.contains(each) != (each == own))
                            .mapToObj(each -> sprite.layers().get(each).path())
                            .toList()));
            menu.add(item);
            only.getItems().add(Widgets.menuItem(path, () -> showLayers(List.of(path))));
        }
        menu.addAll(List.of(
                new SeparatorMenuItem(),
                only,
                Widgets.menuItem("As in the file", () -> link.edit().accept(shown.withLayers(Optional.empty())))));
    }

    private void showLayers(List<String> paths) {
        link.edit().accept(shown.withLayers(Optional.of(paths)));
    }

    private MenuButton menu(String id, String name, BiConsumer<Sprite, List<MenuItem>> fill) {
        MenuButton menu = Widgets.picker(
                id,
                link.name() + " " + name,
                items -> file.get().ifPresent(sprite -> {
                    items.clear();
                    fill.accept(sprite, items);
                }));
        menu.setMaxWidth(Double.MAX_VALUE);
        menu.setPrefWidth(0);
        return menu;
    }

    private String numbers(Function<Selection.Atlas, List<Double>> part) {
        return shown.atlas().map(part).orElse(List.of()).stream()
                .map(Numbers::format)
                .collect(Collectors.joining(", "));
    }
}
