package juicebench.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.app.palette.Palette;
import juicebench.app.preset.Draft;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.MovedFiles;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.PresetLibrary;
import juicebench.app.preset.PresetRef;
import juicebench.app.store.Settings;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.Adaptation;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every command that takes a target. Later wins: the defaults, the preset, the take's setup, --palette, --set. */
final class TargetOptions {
    static final String TARGET_HELP = "A scene id, a preset, a sprite, a Godot scene, a shader or a material.";

    @Option(names = "--preset", paramLabel = "NAME", description = "A factory preset, or one from your library.")
    private @Nullable String preset;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Changes one value. Can be repeated.")
    private List<String> assignments = new ArrayList<>();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides all randomness. The default is the preset's, or else 1.")
    private @Nullable String seed;

    @Option(names = "--take", paramLabel = "NAME", description = "The demonstration to play.")
    private @Nullable String take;

    @Option(
            names = "--palette",
            paramLabel = "FILE",
            description = "Takes the palette from a .gpl, a .hex or a PNG strip.")
    private @Nullable String palette;

    @Mixin
    private StageOptions stage = new StageOptions();

    boolean anyGiven() {
        return stage.anyGiven()
                || preset != null
                || palette != null
                || !assignments.isEmpty()
                || seed != null
                || take != null;
    }

    boolean takesPaletteFrom(Path file) {
        return palette != null && Art.realFolder(Path.of(palette)).equals(Art.realFolder(file));
    }

    /** Stops at any bad value, and at any bad picture that the flags have not replaced. */
    LoadedDocument load(String target, Juicebench app) throws BadInputException, IOException {
        Document document = read(target, app);
        LoadedDocument loaded = LoadedDocument.checked(document, target, app::warn);
        document.scene()
                .as(HasNodes.class)
                .ifPresent(scene -> scene.remarks(document).forEach(app::note));
        document.scene()
                .as(HasEffects.class)
                .ifPresent(
                        scene -> scene.gaps(document, loaded.assets()).forEach(gap -> app.warn(target + ": " + gap)));
        return loaded;
    }

    /** Without its pictures. */
    Document read(String target, Juicebench app) throws BadInputException, IOException {
        Optional<Scene> builtIn = Catalogue.find(target);
        PresetRef source = source(target, app);
        PresetReading reading = builtIn.isPresent() && preset == null
                ? PresetReading.of(Document.defaults(builtIn.get()))
                : withMaterial(target, source.read());
        reading.warnings().forEach(app::warn);
        if (!reading.errors().isEmpty()) {
            throw new BadInputException(String.join("\n", reading.errors()));
        }
        return apply(source, reading.document(), app);
    }

    /** The window gets by with as much of a preset as can be read. A bare scene id opens it as the user left it. */
    OpenRequest forWindow(String target, Juicebench app) throws BadInputException, IOException {
        Optional<Scene> builtIn = Catalogue.find(target);
        if (builtIn.isPresent() && !anyGiven()) {
            return new OpenRequest(builtIn.get(), Optional.empty(), false, List.of());
        }
        if (Catalogue.canOpen(Path.of(target)) && !anyGiven()) {
            return OpenRequest.ofFile(Path.of(target));
        }
        PresetRef named = source(target, app);
        // A user's file plays in the window, whatever else the flags say.
        PresetRef source = preset == null && named instanceof PresetRef.Factory own && own.scene() instanceof HasFile
                ? PresetRef.opening(own.scene(), Path.of(target))
                : named;
        PresetReading saved = source.read();
        PresetReading reading = source instanceof PresetRef.Material ? saved : withMaterial(target, saved);
        Draft draft = new Draft(source, saved.document(), apply(source, reading.document(), app));
        // Flags that spell values out are meant as they stand. A preset alone opens as it does from the menu.
        boolean resumes = !draft.differs() && assignments.isEmpty() && seed == null && take == null;
        return new OpenRequest(reading.document().scene(), Optional.of(draft), resumes, reading.remarks());
    }

    private PresetReading withMaterial(String target, PresetReading reading) throws BadInputException {
        return preset == null
                ? Catalogue.valuesIn(Path.of(target), reading, any -> {}).orElse(reading)
                : reading;
    }

    PresetRef source(String target, Juicebench app) throws BadInputException, IOException {
        Optional<Scene> scene = Catalogue.canOpen(Path.of(target))
                ? Optional.of(Catalogue.open(Path.of(target)))
                : Catalogue.find(target);
        if (preset == null) {
            return scene.isPresent()
                    ? new PresetRef.Factory(scene.get(), "Original")
                    : new PresetRef.Stored(presetFile(target));
        }
        Optional<HasFile> own = scene.flatMap(found -> found.as(HasFile.class));
        if (own.isPresent()) {
            new MovedFiles(app.home, new Settings(app.home, app::warn)).follow(own.get());
        }
        return new PresetLibrary(app.home)
                .find(
                        scene.isPresent()
                                ? scene.get()
                                : Catalogue.readPreset(presetFile(target))
                                        .document()
                                        .scene(),
                        preset);
    }

    static void requireKnown(String target) throws BadInputException {
        if (Catalogue.find(target).isEmpty()) {
            presetFile(target);
        }
    }

    private static Path presetFile(String target) throws BadInputException {
        Path file = Path.of(target);
        if (!Files.exists(file) && target.matches("(?is).*\\.ase(prite)?#.*")) {
            throw new BadInputException(target + ": name the file alone, and choose its layer with --layers");
        } else if (!Files.exists(file) && !target.matches(".*[./\\\\].*")) {
            List<String> known = Stream.concat(
                            Catalogue.ids().stream(),
                            Stream.of(Juicebench.class
                                            .getAnnotation(Command.class)
                                            .subcommands())
                                    .map(command ->
                                            command.getAnnotation(Command.class).name()))
                    .toList();
            throw new BadInputException(Wording.quoted(target) + " is not a scene, a command or a file; "
                    + Wording.didYouMean(target, known) + " The scenes are " + String.join(", ", Catalogue.ids())
                    + ".");
        }
        return file;
    }

    /** A stack takes its subject first, since a factory one's distances are fitted to that, and --grid cuts it. */
    private Document apply(PresetRef source, Document base, Juicebench app) throws BadInputException {
        HasEffects stack = base.scene().as(HasEffects.class).orElse(null);
        if (stack == null) {
            return apply(base, assignments, app);
        }
        Map<Boolean, List<String>> ofSubject = assignments.stream()
                .collect(Collectors.partitioningBy(
                        each -> keyOf(each).equals(stack.subject().key())));
        Document chosen = stage.applyTo(assign(base, requireNonNull(ofSubject.get(true))));
        Document fitted = source instanceof PresetRef.Factory
                ? stack.onSubjectOf(base, chosen)
                : base.with(stack.subject(), chosen.get(stack.subject()));
        return apply(fitted, requireNonNull(ofSubject.get(false)), app);
    }

    private Document apply(Document base, List<String> changes, Juicebench app) throws BadInputException {
        String flag = "--seed";
        try {
            Document result = stage.applyTo(
                    seed == null
                            ? base
                            : base.scene()
                                    .as(HasStage.class)
                                    .map(scene -> scene.clearedFor(Set.of("seed"), base))
                                    .orElse(base)
                                    .withSeed(PresetReader.parseSeed(seed)));
            flag = "--take";
            boolean isRecorded = take != null
                    && take.strip().equalsIgnoreCase(Recording.TAKE_NAME)
                    && Recording.in(base.take()).isPresent();
            result = (take == null || isRecorded ? result : result.withTake(PresetReader.findTake(base.scene(), take)))
                    .withTakeSetup();
            flag = "--palette";
            result = palette == null ? result : recoloured(result, Path.of(palette), app);
            return assign(result, changes);
        } catch (BadValueException e) {
            throw new BadInputException(flag + ": " + e.getMessage());
        }
    }

    private static Document assign(Document base, List<String> changes) throws BadInputException {
        Document result = base;
        for (String assignment : changes) {
            try {
                result = Assignments.apply(result, assignment);
            } catch (BadValueException e) {
                throw new BadInputException("--set " + keyOf(assignment) + ": " + e.getMessage());
            }
        }
        return Adaptation.honouring(changes.stream().map(TargetOptions::keyOf).collect(Collectors.toSet()), result);
    }

    private static String keyOf(String assignment) {
        return assignment.split("=", 2)[0].strip();
    }

    private static Document recoloured(Document preset, Path file, Juicebench app)
            throws BadInputException, BadValueException {
        if (Palette.slotsOf(preset.scene()).isEmpty()) {
            throw new BadValueException(preset.scene().id() + " has no palette");
        }
        Palette colours = Palette.read(file);
        colours.misfit(preset.scene()).ifPresent(app::warn);
        return colours.applyTo(preset);
    }
}
