package juicebench.app.preset;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.Art;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.preset.PresetReading;

/** Where a preset is kept. */
public sealed interface PresetRef {
    String name();

    PresetReading read() throws BadInputException;

    /** As it would open in the place of {@code current}. */
    default PresetReading readInPlaceOf(Document current) throws BadInputException {
        return read();
    }

    /** An export knows a material by its own field, and takes the preset for the shader's. */
    default PresetRef forExports() {
        return this;
    }

    /** What one of the user's files opens on. A shader with a fault has no uniforms yet for a material to set. */
    static PresetRef opening(Scene scene, Path file) throws BadInputException {
        Factory first = Factory.opening(scene);
        if (!ShaderFiles.isResource(file.toString())) {
            return first;
        }
        PresetReading defaults = first.read();
        return defaults.errors().isEmpty()
                        && Catalogue.valuesIn(file, defaults, any -> {})
                                .flatMap(reading -> reading.document().material())
                                .isPresent()
                ? new Material(scene, file)
                : first;
    }

    /** Shipped with a scene, and read-only. For a user's shader it is the defaults in its code. */
    record Factory(Scene scene, String name) implements PresetRef {
        public static Factory opening(Scene scene) {
            return new Factory(scene, scene.presets().get(0));
        }

        @Override
        public PresetReading read() {
            return PresetFormat.of(scene).factory(name);
        }

        /** A factory stack keeps the user's subject. */
        @Override
        public PresetReading readInPlaceOf(Document current) {
            return scene.as(HasEffects.class)
                    .filter(current.scene()::equals)
                    .map(stack -> PresetReading.of(stack.onSubjectOf(read().document(), current)))
                    .orElseGet(this::read);
        }
    }

    /** A game's ShaderMaterial, as its file is now. Only an apply writes to it. */
    record Material(Scene scene, Path file) implements PresetRef {
        public Material {
            file = Art.realFolder(file);
        }

        @Override
        public String name() {
            return String.valueOf(file.getFileName());
        }

        @Override
        public PresetRef forExports() {
            return Factory.opening(scene);
        }

        @Override
        public PresetReading read() throws BadInputException {
            return read(any -> {}).orElseThrow(() -> new BadInputException(file + ": its shader cannot be read"));
        }

        /** Empty while its shader has a fault. {@code beforeReading} hears of each file that the result depends on. */
        public Optional<PresetReading> read(Consumer<Path> beforeReading) throws BadInputException {
            beforeReading.accept(file);
            scene.as(HasFile.class).map(HasFile::file).ifPresent(beforeReading);
            PresetReading defaults = Factory.opening(scene).read();
            if (!defaults.errors().isEmpty()) {
                return Optional.empty();
            } else if (!Catalogue.open(file).equals(scene)) {
                throw new BadInputException(file + ": has another shader by now; open it again");
            }
            return Catalogue.valuesIn(file, defaults, beforeReading);
        }
    }

    /** A file, in the library or anywhere else. */
    record Stored(Path file) implements PresetRef {
        public Stored {
            file = file.toAbsolutePath().normalize();
        }

        @Override
        public String name() {
            return PresetNames.of(file);
        }

        @Override
        public PresetReading read() throws BadInputException {
            return Catalogue.readPreset(file);
        }
    }
}
