package juicebench.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Collectors;
import juicebench.app.ui.WindowApplication;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.shaders.gl.Framebuffer;
import juicebench.shaders.gl.item.CanvasItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("juicebench");

    private static final int MOST_FILES = 25;

    @ParameterizedTest
    @CsvSource({
        "juicebench.effects.., de.articdive..",
        "juicebench.shaders.., org.lwjgl.. org.joml.. javax.imageio.. javax.sound.. com.luciad.imageio.. com.github.weisj.jsvg..",
        "juicebench.shaders.godot.., juicebench.shaders",
        "juicebench.scenes.., juicebench.effects.. juicebench.shaders.. org.dyn4j.. org.joml.. com.jme3.."
                + " com.fasterxml.jackson.. tools.jackson.. org.apache.commons.. com.github.difflib.."
    })
    void aModuleUsesOnlyWhatItMay(String module, String allowed) {
        classes()
                .that()
                .resideInAPackage(module)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage((module + " java.. org.jspecify.. " + allowed).split(" ", -1))
                .check(PRODUCT);
    }

    @Test
    void javaFxStaysInTheUi() {
        noClasses()
                .that()
                .resideOutsideOfPackage("juicebench.app.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..", "org.fxmisc..", "org.kordamp..")
                .check(PRODUCT);
    }

    @Test
    void bulletStaysInsideItsScene() {
        noClasses()
                .that()
                .resideOutsideOfPackage("juicebench.scenes.demo.rigidplayer.physics")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.jme3..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheGlPackageCallsOpenGlAndOnlyVersion33() {
        noClasses()
                .that()
                .resideOutsideOfPackage("juicebench.shaders.gl..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl.opengl..")
                .check(PRODUCT);
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.lwjgl\\.opengl\\.(?!(GL|GL33C|GLCapabilities|CGL.*)$).*")
                .check(PRODUCT);
    }

    @Test
    void onlyOneClassBindsOrCopiesAFramebuffer() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Framebuffer.class)
                .should()
                .callMethodWhere(
                        JavaCall.Predicates.target(HasName.Predicates.nameMatching("gl(Bind|Blit)Framebuffer")))
                .check(PRODUCT);
    }

    @Test
    void aFrameDependsOnNoClockAndNoSharedRandomness() {
        noClasses()
                .that()
                .resideOutsideOfPackage("juicebench.app..")
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(Math.class, "sin", double.class)
                .orShould()
                .callMethod(Math.class, "cos", double.class)
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|java\\.util\\..*Random.*")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("juicebench.(**)")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT.that(DescribedPredicate.describe(
                        "are not the shader sources",
                        type -> !type.getSimpleName().equals("EffectShaders"))));
    }

    @ParameterizedTest
    @CsvSource({
        "..scenes.demo.*.param, ..sim ..view ..demo.*.export ..canvas..",
        "..scenes.demo.*.sim, ..view ..demo.*.export",
        "..scenes.demo.*.view, ..demo.*.export",
        "juicebench.app.., ..scenes.demo.. ..scenes.usershader..",
        "juicebench.app.workspace.., juicebench.app.ui.. juicebench.app.cli..",
        "..scenes.document.. , ..scenes.demo.. ..scenes.usershader.. ..scenes.preset.. ..scenes.ability.."
    })
    void aPackageKnowsNothingOfWhatIsBuiltOnIt(String lower, String higher) {
        noClasses()
                .that()
                .resideInAPackage(lower)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(higher.split(" ", -1))
                .check(PRODUCT);
    }

    @Test
    void aSimulationDoesNotDraw() {
        noClasses()
                .that()
                .resideInAPackage("..scenes.demo.*.sim")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Canvas.class, CanvasItem.class, Pen.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheShellSeesTheWholeWorkspace() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Workspace.class, MainWindow.class, WindowApplication.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Workspace.class)
                .check(PRODUCT);
    }

    @Test
    void noPackageIsAHeapAndNoNameHasTwoMeanings() {
        List<JavaClass> files = PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .toList();
        assertThat(files.stream().collect(Collectors.groupingBy(JavaClass::getPackageName)))
                .allSatisfy((name, members) -> assertThat(members).as(name).hasSizeLessThanOrEqualTo(MOST_FILES));
        assertThat(files).extracting(JavaClass::getSimpleName).doesNotHaveDuplicates();
    }
}
