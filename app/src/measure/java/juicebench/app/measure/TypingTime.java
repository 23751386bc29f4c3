package juicebench.app.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import juicebench.app.preset.OpenRequest;
import juicebench.app.shader.ShaderWriter;
import juicebench.app.ui.shell.MainWindow;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ShaderTemplate;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import org.fxmisc.richtext.CodeArea;

/** Times a keystroke in the editor, until the window has taken a frame that was drawn with the new code. */
final class TypingTime {
    private static final int KEYSTROKES = 20;

    private final MainWindow window;
    private final Stage stage;
    private final Robot robot;
    private final BlockingQueue<Document> shown = new LinkedBlockingQueue<>();

    TypingTime(MainWindow window, Stage stage, Robot robot) {
        this.window = window;
        this.stage = stage;
        this.robot = robot;
        window.workspace().playback.onFrame(frame -> shown.add(frame.document()));
    }

    void reportAll() throws IOException, BadInputException, InterruptedException {
        for (ShaderTemplate template : ShaderTemplate.all()) {
            Path file = window.workspace().documents.myFiles().fileFor(template.name());
            ShaderWriter.write(file, template.source());
            report(
                    "The template " + template.name(),
                    OpenRequest.ofNewShader(Catalogue.ofFile(file), template.shown()));
        }
        for (Scene scene : Catalogue.SCENES) {
            if (scene.as(HasShaders.class).isPresent()
                    && scene.code().get(0).fileName().endsWith("shader")) {
                report(scene.id(), new OpenRequest(scene, Optional.empty(), false, List.of()));
            }
        }
    }

    /** Each key changes a factor, and so the compiled program: a driver could reuse one whose comments alone differ. */
    private void report(String what, OpenRequest opening) throws InterruptedException {
        Platform.runLater(() -> {
            window.workspace().documents.open(opening);
            stage.requestFocus();
            window.showCode();
        });
        Thread.sleep(2000);
        double[] millis = new double[KEYSTROKES];
        for (int key = 0; key < KEYSTROKES; key++) {
            String factor = "COLOR.r *= 0." + (500 + System.nanoTime() % 499);
            Platform.runLater(() -> {
                CodeArea editor = (CodeArea) stage.getScene().lookup("#code");
                String text = editor.getText().replaceAll("COLOR\\.r \\*= 0\\.\\d+;", "");
                int end = text.lastIndexOf('}');
                editor.replaceText(text.substring(0, end) + factor + ";" + text.substring(end));
                editor.moveTo(end + factor.length());
            });
            Thread.sleep(600);
            shown.clear();
            long start = System.nanoTime();
            Platform.runLater(() -> robot.keyType(KeyCode.DIGIT7));
            while (!codeOf(shown.take()).contains(factor + "7")) {
                Thread.onSpinWait();
            }
            millis[key] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT, "%-34s median %.0f ms, most %.0f%n", what, millis[KEYSTROKES / 2], millis[KEYSTROKES - 1]);
    }

    private static String codeOf(Document document) {
        return document.shaders().stream()
                .map(original -> document.shader(original).shader().source())
                .findFirst()
                .orElse("");
    }
}
