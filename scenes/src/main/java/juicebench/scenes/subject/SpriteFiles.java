package juicebench.scenes.subject;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.ImportSettings;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.texture.SpriteFrames;
import juicebench.scenes.godot.texture.TextureReader;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.subject.aseprite.AsepriteReader;
import juicebench.scenes.subject.aseprite.AsepriteSheet;
import juicebench.scenes.subject.sheet.Cuts;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.FileSignature;
import juicebench.shaders.picture.PictureException;
import org.apache.commons.lang3.StringUtils;

/** Reads any kind of picture file. In a Godot project, a picture is as the game imports it. */
public final class SpriteFiles implements NodeSprites.Pictures {
    private final Consumer<Path> beforeReading;
    private final Map<Path, Sprite> pictures = new HashMap<>();

    private SpriteFiles(Consumer<Path> beforeReading) {
        this.beforeReading = beforeReading;
    }

    /** By its name, and for a .json or a .tres by how it starts. A scene can be read too, but is more than a sprite. */
    public static boolean isSprite(Path file) {
        String name = file.toString();
        if (FileNames.hasExtension(name, ".json")) {
            String head = headOf(file);
            return head.matches("(?s).*\"(frames|meta)\"\\s*:\\s*[\\[{].*") && !head.contains("\"scene\"");
        } else if (ShaderFiles.isResource(name)) {
            return headOf(file)
                    .matches("(?s).*gd_resource[^\\]]* type=\"(SpriteFrames|(?!StyleBox)\\w*Texture(?:[12]D)?)\".*");
        }
        return name.matches("(?is).*\\.(" + PictureParam.EXTENSIONS + ")");
    }

    public static Sprite read(Path file) throws IOException {
        return read(file, any -> {});
    }

    /**
     * Throws {@link PictureException} if the file can be read but not used.
     *
     * @param beforeReading hears of each file that the result depends on, whether or not it is there
     */
    public static Sprite read(Path file, Consumer<Path> beforeReading) throws IOException {
        SpriteFiles files = new SpriteFiles(beforeReading);
        beforeReading.accept(file);
        FileSignature kind = FileSignature.of(file);
        try {
            if (FileNames.hasExtension(file.toString(), ".json") && kind == FileSignature.OTHER) {
                return AsepriteSheet.read(
                        file,
                        JsonFile.read(file).fields(),
                        sheet -> files.needed(sheet).first());
            }
            if (FileNames.isScene(file)) {
                return NodeSprites.of(NodeTree.read(file, new ResourceLoader(file, beforeReading)), files);
            }
            return ShaderFiles.isResource(file.toString()) ? files.resource(file) : files.picture(file);
        } catch (BadInputException | BadValueException e) {
            String why = StringUtils.substringAfter(e.getMessage(), file + ": ");
            throw new PictureException(
                    why.matches("(is|has) .*") ? why : "cannot be used: " + (why.isEmpty() ? e.getMessage() : why));
        } catch (OutOfMemoryError e) {
            throw new PictureException("does not fit in the memory that is left");
        }
    }

    private Sprite picture(Path file) throws IOException {
        FileSignature kind = FileSignature.of(file);
        if (kind == FileSignature.ASEPRITE) {
            if (Files.size(file) > AsepriteReader.MOST_MEGABYTES << 20) {
                throw new PictureException(
                        "is larger than " + AsepriteReader.MOST_MEGABYTES + " MB, the limit for an Aseprite file");
            }
            return AsepriteReader.read(Files.readAllBytes(file));
        } else if (file.toString().matches("(?is).*\\.ase(prite)?")) {
            throw new PictureException(kind.insteadOf("an Aseprite file"));
        }
        beforeReading.accept(ImportSettings.fileFor(file));
        return Sprite.of(SharedPictures.read(file));
    }

    /** A picture that another file names. */
    private Sprite needed(Path file) throws PictureException {
        beforeReading.accept(file);
        try {
            Sprite sprite = pictures.containsKey(file) ? pictures.get(file) : picture(file);
            pictures.put(file, sprite);
            return sprite;
        } catch (IOException e) {
            throw new PictureException("needs " + file + ", which " + Wording.whyUnreadable(file, e));
        }
    }

    private Sprite resource(Path file) throws BadInputException, BadValueException, PictureException {
        ResourceLoader loader = new ResourceLoader(file, beforeReading);
        TextureReader textures = new TextureReader(loader);
        GodotObject resource = loader.resource(file);
        if (!resource.type().contains("Texture")) {
            // The one that a new AnimatedSprite2D shows.
            return animated(SpriteFrames.read(resource, textures), "default");
        }
        return new Sprite(List.of(frame(textures.read(resource))), List.of(), List.of());
    }

    @Override
    public Sprite animated(SpriteFrames stored, String first) throws PictureException {
        List<Sprite.Frame> frames = new ArrayList<>();
        List<Sprite.Animation> animations = new ArrayList<>();

        for (SpriteFrames.Sequence sequence : stored.animations().stream()
                .sorted(Comparator.comparing(each -> !each.name().equals(first)))
                .toList()) {
            List<Sprite.Step> steps = new ArrayList<>();
            for (SpriteFrames.Picture picture : sequence.frames()) {
                steps.add(
                        new Sprite.Step(frames.size(), picture.length() / new Range(1e-6, 1e6).clamp(sequence.fps())));
                frames.add(frame(picture.art()));
            }
            if (!steps.isEmpty()) {
                animations.add(new Sprite.Animation(sequence.name(), steps, sequence.loops() ? 0 : steps.size()));
            }
        }
        if (frames.isEmpty()) {
            throw new PictureException("has no frames");
        }
        return new Sprite(frames, animations, List.of());
    }

    @Override
    public Sprite.Frame frame(Art art) throws PictureException {
        if (art instanceof Art.Own own) {
            Sprite.Frame whole = Sprite.Frame.of(needed(own.path()).first());
            return own.selection()
                    .atlas()
                    .map(atlas -> Cuts.region(whole, atlas))
                    .orElse(whole);
        }
        return Sprite.Frame.of(art instanceof Generated generated ? generated.make(1) : Bitmap.EMPTY);
    }

    /** Also legible if it is in UTF-16. */
    private static String headOf(Path file) {
        return ProjectFiles.headOf(file).replace("\0", "");
    }
}
