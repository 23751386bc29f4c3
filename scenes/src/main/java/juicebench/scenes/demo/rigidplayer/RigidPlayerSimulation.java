package juicebench.scenes.demo.rigidplayer;

import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.rigidplayer.sim.PlayerParams;
import juicebench.scenes.demo.rigidplayer.sim.YardWorld;
import juicebench.scenes.demo.rigidplayer.view.UvView;
import juicebench.scenes.demo.rigidplayer.view.YardPictures;
import juicebench.scenes.demo.rigidplayer.view.YardView;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Values;

/** A run of the rigid player scene. */
record RigidPlayerSimulation(YardWorld yard, Assets assets) implements Simulation {
    @Override
    public void step(Input input, Document document) {
        Values values = document.main();
        yard.step(input, values);
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        Values values = document.main();
        YardPictures pictures = new YardPictures(values, assets);
        if (PlayerParams.VIEW.is("uvs").test(values)) {
            UvView.draw(canvas, pictures);
        } else {
            YardView.draw(canvas, yard, pictures);
        }
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        Values values = document.main();
        yard.probe(values, out);
    }

    @Override
    public void close() {
        yard.close();
    }
}
