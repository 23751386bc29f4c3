package juicebench.scenes.demo.leafsway;

import java.util.List;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.tree.SwayingTree;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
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
    public void step(Input input, Document document) {
        tree.step(document);
    }

    @Override
    public Optional<Vec> size(Document document) {
        return document.framing().size();
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        switch (document.get(LeafSwayScene.VIEW)) {
            case "noise" -> new SwayDiagrams(canvas, tree, document).drawNoises();
            case "layers" -> new SwayDiagrams(canvas, tree, document).drawLayers();
            default -> {
                tree.drawBackdrop(canvas, document);
                forest.draw(canvas, document, document.get(LeafSwayScene.TREES) - 1);
                tree.draw(canvas, document);
            }
        }
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        out.accept("travelled", tree.travelled());
        out.accept("sway_px", tree.swayInPixels(document));
    }

    @Override
    public Guides guides(Document document) {
        Guides guides = tree.guides(document);
        return LeafSwayScene.VIEW.is("scene").test(document) ? guides : new Guides(List.of(), guides.notes());
    }
}
