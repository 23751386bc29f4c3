package juicebench.scenes.demo.rigidplayer.view;

import java.util.List;
import juicebench.effects.player.Vector3;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.model.Unwrap;
import juicebench.scenes.demo.rigidplayer.sim.PlayerParams;
import juicebench.scenes.demo.rigidplayer.sim.YardParams;
import juicebench.scenes.demo.rigidplayer.sim.YardWorld;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.solid.SolidFrame;
import juicebench.shaders.picture.Bitmap;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Draws the yard in 3D: lit, through one of its two textures alone, as its colliders, or with nothing but the player. */
public final class YardView {
    private static final Bitmap WHITE = Bitmap.solid(0xffffffff);
    private static final Sampling SMOOTH = new Sampling(true, true, Sampling.Edge.CLAMP);
    private static final Matrix4fc IN_PLACE = new Matrix4f();

    private YardView() {}

    public static void draw(Canvas canvas, YardWorld yard, YardPictures pictures) {
        Values values = pictures.values();
        String view = values.get(PlayerParams.VIEW);
        Matrix4f camera = yard.camera.view(values);
        Vector3 blob = yard.player.body().at();
        SolidFrame.Light light = switch (view) {
            case "palette" -> Lighting.flat(0);
            case "occlusion" -> Lighting.flat(1);
            case "colliders" -> Lighting.sunny(values, blob, 0);
            default -> Lighting.sunny(values, blob, values.get(YardParams.OCCLUSION));
        };
        boolean colliders = view.equals("colliders");
        boolean alone = view.equals("player");
        Bitmap palette = view.equals("occlusion") ? WHITE : pictures.palette();
        Bitmap sign = view.equals("occlusion") ? WHITE : pictures.sign();
        SolidFrame solids = new SolidFrame(
                camera,
                light,
                YardPictures.occlusion(),
                colliders ? ColliderView.pieces(yard, true) : alone ? List.of() : still(palette, sign),
                colliders
                        ? ColliderView.pieces(yard, false)
                        : moving(alone ? ModelPoses.ofPlayer(yard) : ModelPoses.of(yard), palette));

        if (view.equals("lit")) {
            canvas.on(Layer.BACKDROP, () -> canvas.item(pictures.sky()).draw());
        } else {
            new Pen(canvas, 1).paper();
        }
        canvas.on(Layer.SUBJECT, () -> canvas.solids(solids));
        canvas.on(Layer.OVERLAY, () -> {
            if (colliders) {
                ColliderView.annotate(canvas, yard, camera);
            } else if (view.equals("palette")) {
                Captions.drawCalls(canvas, solids, palette);
            }
            Captions.controller(canvas, yard, values);
        });
    }

    private static List<SolidFrame.Piece> still(Bitmap palette, Bitmap sign) {
        return List.of(
                new SolidFrame.Piece(Unwrap.solid(Model.SIGN), IN_PLACE, sign, SMOOTH),
                new SolidFrame.Piece(Unwrap.solid(Model.YARD), IN_PLACE, palette, Sampling.NEAREST));
    }

    private static List<SolidFrame.Piece> moving(List<ModelPoses.Placed> models, Bitmap palette) {
        return models.stream()
                .map(placed ->
                        new SolidFrame.Piece(Unwrap.solid(placed.model()), placed.pose(), palette, Sampling.NEAREST))
                .toList();
    }
}
