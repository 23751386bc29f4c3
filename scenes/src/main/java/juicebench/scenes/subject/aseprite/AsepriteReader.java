package juicebench.scenes.subject.aseprite;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Selection;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.picture.PictureException;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.io.function.IOConsumer;

/** Reads an .aseprite file. It checks every limit before it unpacks a pixel. */
public final class AsepriteReader {
    public static final int MOST_MEGABYTES = 256;

    private static final int MOST_UNPACKED_MEGABYTES = 1024;
    private static final int MOST_CELS = 200_000;
    private static final int MOST_LAYERS = 4096;
    private static final int DEEPEST_GROUP = 32;
    private static final int HEADER_BYTES = 128;
    private static final int FRAME_MARK = 0xf1fa;
    private static final int PALETTE_SIZE = 256;
    private static final List<BlendMode> MODES = List.of(BlendMode.values());

    private final List<Compositor.FileLayer> layers = new ArrayList<>();
    private final List<Sprite.Layer> picks = new ArrayList<>();
    // The latest layer at each depth.
    private final List<Integer> openGroups = new ArrayList<>();
    private final UniqueNames layerNames = new UniqueNames();
    private final List<Map<Integer, Cel>> cels = new ArrayList<>();
    private final Map<Integer, Cel.Tileset> tilesets = new HashMap<>();
    private final List<Tag> tags = new ArrayList<>();
    private final List<IOConsumer<byte[]>> sources = new ArrayList<>();
    private int[] palette = new int[PALETTE_SIZE];
    private boolean hasNewPalette;
    private long flags;
    private int depth;
    private long unpackedBytes;
    private int celCount;

    private AsepriteReader() {}

    /** Throws {@link PictureException} for a file that cannot be used. */
    public static Sprite read(byte[] file) throws IOException {
        return new AsepriteReader().readAll(new ByteCursor(ByteBuffer.wrap(file), "its header"));
    }

    private Sprite readAll(ByteCursor in) throws IOException {
        ByteCursor header = in.part(HEADER_BYTES, "its header");
        header.skip(6);
        int count = header.word();
        int width = header.word();
        int height = header.word();
        int bits = header.word();
        if (count == 0 || width == 0 || height == 0 || (bits != 8 && bits != 16 && bits != 32)) {
            throw header.damaged("it has no frames, no size or no colour mode");
        }
        depth = bits / 8;
        flags = header.doubleWord();
        int usualMillis = header.word();
        header.skip(8);
        int clearIndex = header.octet();
        limit(count, Selection.MOST_FRAMES, "frames");
        limit(Math.max(width, height), PictureFiles.LARGEST_SIDE, "pixels on a side");

        List<Integer> millis = new ArrayList<>();
        List<int[]> palettes = new ArrayList<>();
        for (int frame = 0; frame < count; frame++) {
            int own = readFrame(in, "frame " + frame);
            millis.add(own > 0 ? own : usualMillis);
            palettes.add(palette);
        }
        byte[] scratch = new byte[1 << 16];
        for (IOConsumer<byte[]> source : sources) {
            source.accept(scratch);
        }
        Compositor compositor = new Compositor(width, height, depth, clearIndex, (flags & 2) != 0, layers);
        List<Sprite.Frame> frames = new ArrayList<>();
        for (int frame = 0; frame < count; frame++) {
            List<Cel> own = List.copyOf(cels.get(frame).values());
            int[] colours = palettes.get(frame);
            frames.add(new Sprite.Frame(width, height, shown -> compositor.paint(own, colours, shown)));
        }
        return new Sprite(frames, Tag.animations(tags, millis), picks);
    }

    /** Returns its duration. */
    private int readFrame(ByteCursor file, String place) throws PictureException {
        ByteCursor frame = file.part(file.part(4, place).doubleWord() - 4, place);
        if (frame.word() != FRAME_MARK) {
            throw frame.damaged("no frame starts there");
        }
        int oldCount = frame.word();
        int millis = frame.word();
        frame.skip(2);
        long newCount = frame.doubleWord();
        cels.add(new HashMap<>());
        for (long chunk = 0; chunk < (newCount == 0 ? oldCount : newCount); chunk++) {
            ByteCursor in = frame.part(frame.doubleWord() - 4, place);
            switch (in.word()) {
                case 0x0004 -> readOldPalette(in, 255);
                case 0x0011 -> readOldPalette(in, 63);
                case 0x2004 -> readLayer(in);
                case 0x2005 -> readCel(in);
                case 0x2018 -> readTags(in);
                case 0x2019 -> readPalette(in);
                case 0x2023 -> readTileset(in);
                default -> {}
            }
        }
        return millis;
    }

    private void readLayer(ByteCursor in) throws PictureException {
        int own = in.word();
        int kind = in.word();
        int level = in.word();
        in.skip(4);
        int mode = in.word();
        int opacity = in.octet();
        in.skip(3);
        String name = in.text();
        if (level > openGroups.size() || kind > 2 || mode >= MODES.size()) {
            throw in.damaged("the layer " + Wording.quoted(name) + " has no known group, kind or blend mode");
        }
        limit(layers.size() + 1, MOST_LAYERS, "layers");
        limit(level, DEEPEST_GROUP, "groups inside one another");
        int group = level == 0 ? Compositor.NO_GROUP : openGroups.get(level - 1);
        Optional<Compositor.FileLayer> holder = level == 0 ? Optional.empty() : Optional.of(layers.get(group));
        String path = layerNames.of(holder.map(outer -> outer.path() + "/").orElse("") + name);
        boolean visible =
                (own & 1) != 0 && holder.map(Compositor.FileLayer::visible).orElse(true);
        boolean background = (own & 8) != 0;
        boolean hasPixels = kind != 1 && (own & 64) == 0;
        openGroups.subList(level, openGroups.size()).clear();
        openGroups.add(layers.size());
        layers.add(new Compositor.FileLayer(
                path,
                group,
                visible,
                background,
                background ? BlendMode.NORMAL : MODES.get(mode),
                (flags & 1) == 0 || background ? 255 : opacity,
                kind == 2 ? (int) in.doubleWord() : -1,
                hasPixels ? picks.size() : -1));
        if (hasPixels) {
            picks.add(new Sprite.Layer(path, visible));
        }
    }

    private void readCel(ByteCursor in) throws PictureException {
        int layer = in.word();
        int x = in.signedWord();
        int y = in.signedWord();
        int opacity = in.octet();
        int kind = in.word();
        int order = in.signedWord();
        in.skip(5);
        limit(++celCount, MOST_CELS, "cels");
        if (layer >= layers.size()) {
            throw in.damaged("a cel is in no layer");
        }
        Cel.Content content = switch (kind) {
            case 0, 2 -> packed(new Cel.Raster(in.word(), in.word(), depth), in, kind == 2);
            case 1 -> linked(layer, in);
            case 3 -> readTilemap(layers.get(layer), in);
            default -> throw in.damaged("a cel is of no known kind");
        };
        cels.get(cels.size() - 1).put(layer, new Cel(layer, x, y, opacity, order, content));
    }

    private Cel.Content linked(int layer, ByteCursor in) throws PictureException {
        int frame = in.word();
        Cel original = frame < cels.size() ? cels.get(frame).get(layer) : null;
        if (original == null) {
            throw in.damaged("a cel is linked to one that is not there");
        }
        return original.content();
    }

    private Cel.Content readTilemap(Compositor.FileLayer layer, ByteCursor in) throws PictureException {
        int columns = in.word();
        int rows = in.word();
        int bits = in.word();
        Cel.Tileset set = tilesets.get(layer.tileset());
        if (set == null || (bits != 8 && bits != 16 && bits != 32)) {
            throw in.damaged("the tiles of " + Wording.quoted(layer.path()) + " are not in this file");
        }
        Cel.Tilemap map = new Cel.Tilemap(
                new Cel.Raster(columns, rows, bits / 8),
                set,
                in.doubleWord(),
                in.doubleWord(),
                in.doubleWord(),
                in.doubleWord());
        in.skip(10);
        packed(map.map(), in, true);
        return map;
    }

    private void readTileset(ByteCursor in) throws PictureException {
        int id = (int) in.doubleWord();
        long own = in.doubleWord();
        long count = in.doubleWord();
        int width = in.word();
        int height = in.word();
        in.skip(16);
        in.text();
        in.skip((own & 1) == 0 ? 0 : 8);
        if (width == 0
                || height == 0
                || Math.max(width, height) > PictureFiles.LARGEST_SIDE
                || count * height > Integer.MAX_VALUE) {
            throw in.damaged("a tileset has no size that can be drawn");
        } else if ((own & 2) != 0) {
            in.skip(4);
            tilesets.put(
                    id,
                    new Cel.Tileset(
                            packed(new Cel.Raster(width, (int) count * height, depth), in, true),
                            height,
                            (own & 4) != 0));
        }
    }

    private Cel.Raster packed(Cel.Raster raster, ByteCursor in, boolean compressed) throws PictureException {
        unpackedBytes += raster.size();
        limit(unpackedBytes >> 20, MOST_UNPACKED_MEGABYTES, "MB of pixels, unpacked");
        IOConsumer<byte[]> source =
                compressed ? target -> in.inflate(raster.size(), target) : target -> in.copy(raster.size(), target);
        sources.add(source);
        raster.takeFrom(source);
        return raster;
    }

    private void readTags(ByteCursor in) throws PictureException {
        int count = in.word();
        in.skip(8);
        limit(tags.size() + count, Tag.MOST, "tags");
        for (int tag = 0; tag < count; tag++) {
            int from = in.word();
            int to = in.word();
            int direction = in.octet();
            int repeats = in.word();
            in.skip(10);
            tags.add(new Tag(in.text(), from, to, (direction & 1) != 0, (direction & 2) != 0, repeats));
        }
    }

    private void readPalette(ByteCursor in) throws PictureException {
        in.skip(4);
        long first = in.doubleWord();
        long last = in.doubleWord();
        in.skip(8);
        hasNewPalette = true;
        palette = palette.clone();
        for (long index = first; index <= Math.min(last, PALETTE_SIZE - 1); index++) {
            boolean named = (in.word() & 1) != 0;
            palette[(int) index] = (in.octet() << 16) | (in.octet() << 8) | in.octet() | (in.octet() << 24);
            if (named) {
                in.text();
            }
        }
    }

    private void readOldPalette(ByteCursor in, int brightest) throws PictureException {
        palette = palette.clone();
        int index = 0;
        for (int packets = hasNewPalette ? 0 : in.word(); packets > 0; packets--) {
            index += in.octet();
            for (int left = Math.floorMod(in.octet() - 1, PALETTE_SIZE) + 1; left > 0; left--) {
                int colour = 0xff;
                for (int channel = 0; channel < 3; channel++) {
                    colour = (colour << 8) | Math.min(255, (in.octet() * 255 + brightest / 2) / brightest);
                }
                palette[index++ % PALETTE_SIZE] = colour;
            }
        }
    }

    static void limit(long count, int most, String what) throws PictureException {
        if (count > most) {
            throw new PictureException("has more than " + most + " " + what + ", which is the limit");
        }
    }
}
