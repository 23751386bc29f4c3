package juicebench.scenes.leafsway;

import java.util.List;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.contract.Guides;
import juicebench.scenes.contract.Input;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.tree.SwayingTree;
import juicebench.scenes.tree.TreeParams;

/** A run of the leaf-sway scene. */
final class Meadow implements Simulation {
    private final SwayingTree tree;
    private final Forest forest;

    Meadow(long seed, Assets assets) {
        tree = new SwayingTree(LeafSwayScene.TREE, seed, assets);
        forest = new Forest(tree, seed);
    }

    @Override
    public void step(Input input, Values values) {
        tree.step(values);
    }

    @Override
    public Optional<Vec> size(Values values) {
        return Optional.of(values.get(TreeParams.FRAME));
    }

    @Override
    public void draw(Painter painter, Values values) {
        switch (values.get(LeafSwayScene.VIEW)) {
            case "noise" -> new SwayDiagrams(painter, tree, values).drawNoises();
            case "layers" -> new SwayDiagrams(painter, tree, values).drawLayers();
            default -> {
                tree.drawBackdrop(painter, values);
                forest.draw(painter, values, values.get(LeafSwayScene.TREES) - 1);
                tree.draw(painter, values);
            }
        }
    }

    @Override
    public void probe(Values values, ObjDoubleConsumer<String> out) {
        out.accept("travelled", tree.travelled());
        out.accept("sway_px", tree.swayInPixels(values));
    }

    @Override
    public Guides guides(Values values) {
        Guides guides = tree.guides(values);
        return LeafSwayScene.VIEW.is("scene").test(values) ? guides : new Guides(List.of(), guides.notes());
    }
}
