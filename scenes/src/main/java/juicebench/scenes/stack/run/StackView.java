package juicebench.scenes.stack.run;

import java.util.List;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.stack.art.StackArt;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Placing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.effect.shader.ShaderEffect;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.stack.model.Subjects;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.gl.item.ItemMaterial;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;

/** Draws a stack's frame. */
record StackView(Canvas canvas, Document document, Assets assets, PlayableStack stack, StackPlayer player) {

    /** An export of the subject alone leaves the camera and the screen to the game. */
    void draw(Subject whole, int foeFrame) {
        boolean alone = document.framing().onNothing();
        Box frame = canvas.whole();
        Vec size = new Vec(frame.width(), frame.height());
        Transform view = through(alone ? new Pose() : player.pose(), size);
        Placing placing = player.placing();
        canvas.on(Layer.BACKDROP, () -> {
            new Pen(canvas, 1).fill(frame, document.get(StackParams.BACKGROUND));
            canvas.within(view, () -> drawScenery(whole, foeFrame));
        });
        canvas.on(Layer.SUBJECT, () -> {
            canvas.within(view, () -> player.players().forEach(each -> each.draw(canvas, placing, false)));
            drawSubject(placing, view);
            canvas.within(view, () -> player.players().forEach(each -> each.draw(canvas, placing, true)));
        });
        List<String> modes = stack.look().merged().shader().renderModes();
        if (alone) {
            canvas.finish(target -> target.readAlphaAs(
                    modes.contains("blend_add") ? Target.Alpha.LIGHT : Target.Alpha.COVERAGE_AND_LIGHT));
            return;
        }
        Vec middle = placing.at(whole.middle());
        boolean anyOnScreen = drawOnScreen(
                new Vec(view.x(middle.x(), middle.y()) / size.x(), view.y(middle.x(), middle.y()) / size.y()));
        if (document.get(StackParams.BACKGROUND) >>> 24 == 0xff
                && (anyOnScreen
                        || !modes.isEmpty()
                        || stack.effects().stream().anyMatch(effect -> effect.kind() instanceof ParticlesEffect))) {
            // A game's window ignores the alpha that a blend mode leaves.
            canvas.on(Layer.BACKDROP, () -> canvas.finish(Target::dropAlpha));
        }
    }

    /** From the stage to a frame of this size, as the camera sees it. */
    static Transform through(Pose pose, Vec size) {
        return Transform.moving(size.x() / 2, size.y() / 2)
                .after(Transform.scaling(pose.zoom()))
                .after(Transform.moving(
                        -pose.camera().x() - size.x() % 2 / 2, -pose.camera().y() - size.y() % 2 / 2));
    }

    private void drawScenery(Subject whole, int foeFrame) {
        Backdrops.of(document, assets, whole, Subjects.stageSize(document, whole))
                .ifPresent(backdrop -> canvas.item(backdrop.picture())
                        .sampling(Sampling.NEAREST.with(Sampling.Edge.MIRROR))
                        .region(backdrop.region())
                        .at(backdrop.corner().x(), backdrop.corner().y())
                        .scale(backdrop.stretch(), 1)
                        .draw());
        if (Backdrops.hasFoe(document)) {
            Bitmap foe = Assets.builtIn(StackArt.FOE);
            int width = foe.width() / Backdrops.FOE_FRAMES;
            Vec shadow = Backdrops.SHADOW_CORNER.plus(player.ground());
            canvas.item(foe)
                    .region(new Box(foeFrame * width, 0, width, foe.height()))
                    .at(Backdrops.FOE_CORNER.x(), Backdrops.FOE_CORNER.y())
                    .draw();
            canvas.item(Assets.builtIn(StackArt.SHADOW))
                    .at(shadow.x(), shadow.y())
                    .draw();
        }
    }

    /** Through the very shader that an export writes. */
    private void drawSubject(Placing placing, Transform view) {
        Bitmap picture = placing.picture();
        Box box = placing.subject().boxOf(picture);
        LookValues values = new LookValues()
                .with("juice_region", 0, 0, picture.width(), picture.height())
                .with("juice_box", box.x(), box.y(), box.width(), box.height())
                .with("juice_smooth", placing.subject().smooth() ? 1 : 0);
        player.players()
                .forEach(each -> stack.look().set(values, each.effect(), each.values(), each.level(), each.setup()));
        Material plain = values.material(stack.look().params(), assets);
        Material material = new Material(
                plain.shader(),
                plain.params(),
                plain.values(),
                (uniform, param) -> uniform.name().equals("juice_sheet")
                        ? new ItemMaterial.Sample(picture, placing.subject().sampling())
                        : plain.pictures().apply(uniform, param));
        canvas.item(Assets.COLOUR_RECT)
                .material(material, player.placing().seconds())
                .asNode(box, placing.posed(), view)
                .draw();
    }

    /** Returns whether there was any. */
    private boolean drawOnScreen(Vec subjectUv) {
        List<EffectPlayer> shown = player.players().stream()
                .filter(each -> PlayableStack.actsOnScreen(each.effect()) && each.level() > 0)
                .toList();
        for (EffectPlayer each : shown) {
            Look look = each.effect().kind().look().orElseThrow();
            Assets own = each.setup().assets();
            LookValues values = look.values(each.values(), each.level(), each.setup());
            if (ShaderEffect.wantsSubject(look.shader())) {
                values.with(ShaderEffect.SUBJECT_UV, subjectUv.x(), subjectUv.y());
            }
            Material material = values.material(own.getNow("params", new Declaring(look.shader())), own);
            canvas.on(
                    Layer.OVERLAY,
                    canvas.item(Assets.COLOUR_RECT)
                            .over(canvas.whole())
                            .material(material, player.placing().seconds())::draw);
        }
        return !shown.isEmpty();
    }

    private record Declaring(GodotShader shader) implements Assets.Recipe<ShaderParams> {
        @Override
        public ShaderParams make() {
            return ShaderParams.of(shader);
        }
    }
}
