package juicebench.scenes.demo.leafsway;

import java.util.List;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.tree.SwayingTree;
import juicebench.scenes.demo.tree.TreeParams;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** A run of the leaf-sway scene. */
final class LeafSwaySimulation implements Simulation {
    private final SwayingTree tree;
    private final Forest forest;

    LeafSwaySimulation(long seed, Assets assets) {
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
    public void draw(Canvas canvas, Values values) {
        switch (values.get(LeafSwayScene.VIEW)) {
            case "noise" -> new SwayDiagrams(canvas, tree, values).drawNoises();
            case "layers" -> new SwayDiagrams(canvas, tree, values).drawLayers();
            default -> {
                tree.drawBackdrop(canvas, values);
                forest.draw(canvas, values, values.get(LeafSwayScene.TREES) - 1);
                tree.draw(canvas, values);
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
