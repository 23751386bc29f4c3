package juicebench.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import juicebench.art.backdrop.Arena;
import juicebench.art.backdrop.Castle;
import juicebench.art.backdrop.Cavern;
import juicebench.art.backdrop.Dawn;
import juicebench.art.backdrop.Evening;
import juicebench.art.backdrop.Meadow;
import juicebench.art.backdrop.Night;
import juicebench.art.backdrop.Nursery;
import juicebench.art.backdrop.Pines;
import juicebench.art.backdrop.Storm;
import juicebench.art.fighter.Hero;
import juicebench.art.fighter.Trinkets;
import juicebench.art.fighter.Troll;
import juicebench.art.paint.PixelCanvas;

/** Generates the scenes' PNG resources. Run it with {@code scripts/draw-art}. */
public final class DrawArt {
    private DrawArt() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            throw new IllegalArgumentException("Usage: DrawArt <output folder>");
        }
        for (Map.Entry<String, BufferedImage> picture : all().entrySet()) {
            Path file = Path.of(args[0]).resolve(picture.getKey());
            Files.createDirectories(file.getParent());
            ImageIO.write(picture.getValue(), "png", file.toFile());
        }
    }

    /** Every picture, keyed by its path under the resource root. */
    public static Map<String, BufferedImage> all() {
        Map<String, BufferedImage> pictures = new TreeMap<>();
        pictures.put("demo/tree/meadow.png", Meadow.draw().toImage());
        pictures.put("demo/tree/evening.png", Evening.draw().toImage());
        pictures.put("demo/flyingleaves/leaf.png", Sprites.leaf().toImage());
        pictures.put("demo/flyingleaves/maple.png", Sprites.maple().toImage());
        pictures.put("demo/flyingleaves/petal.png", Sprites.petal().toImage());
        pictures.put("demo/tree/dawn.png", Dawn.draw().toImage());
        pictures.put("demo/tree/storm.png", Storm.draw().toImage());
        pictures.put("demo/tree/oak-bark.png", TreePictures.oakBark().toImage());
        pictures.put("demo/tree/oak-leaves.png", TreePictures.oakLeaves().toImage());
        pictures.put("demo/tree/autumn-leaves.png", TreePictures.autumnLeaves().toImage());
        pictures.put("demo/tree/cherry-bark.png", TreePictures.cherryBark().toImage());
        pictures.put("demo/tree/cherry-leaves.png", TreePictures.cherryLeaves().toImage());
        pictures.put("demo/screenshake/night-sky.png", Night.sky().toImage());
        pictures.put("demo/screenshake/mountains.png", Night.mountains().toImage());
        pictures.put("demo/screenshake/castle.png", Castle.draw().toImage());
        pictures.put("demo/screenshake/pines.png", Pines.draw().toImage());
        pictures.put("demo/screenshake/blast.png", Blast.FIRE.draw().toImage());
        pictures.put("demo/screenshake/debris.png", Sprites.debris().toImage());
        pictures.put("demo/noodlebonk/art/oval.png", CreatureParts.oval().toImage());
        pictures.put("demo/noodlebonk/art/sausage.png", CreatureParts.sausage().toImage());
        pictures.put(
                "demo/noodlebonk/art/dumpling.png", CreatureParts.dumpling().toImage());
        pictures.put("demo/noodlebonk/art/antenna.png", CreatureParts.antenna().toImage());
        pictures.put("demo/noodlebonk/art/ear.png", CreatureParts.ear().toImage());
        pictures.put("demo/noodlebonk/art/prong.png", CreatureParts.prong().toImage());
        pictures.put("demo/noodlebonk/art/sprout.png", CreatureParts.sprout().toImage());
        pictures.put("demo/noodlebonk/art/spike.png", CreatureParts.spike().toImage());
        pictures.put("demo/noodlebonk/art/plate.png", CreatureParts.plate().toImage());
        pictures.put("demo/noodlebonk/art/tuft.png", CreatureParts.tuft().toImage());
        pictures.put("demo/noodlebonk/art/spots.png", CreatureParts.spots().toImage());
        pictures.put("demo/noodlebonk/art/stripes.png", CreatureParts.stripes().toImage());
        pictures.put("demo/noodlebonk/art/face-5.png", Faces.five().toImage());
        pictures.put("demo/noodlebonk/art/face-7.png", Faces.seven().toImage());
        pictures.put("demo/noodlebonk/art/face-9.png", Faces.nine().toImage());
        pictures.put("demo/noodlebonk/art/face-36.png", Faces.smooth().toImage());
        pictures.put("demo/noodlebonk/art/star-ball.png", Toys.starBall().toImage());
        pictures.put("demo/noodlebonk/art/playroom.png", Nursery.byDay().toImage());
        pictures.put("demo/noodlebonk/art/bedtime.png", Nursery.atBedtime().toImage());
        pictures.put("demo/noodlebonk/art/box.png", Toys.box().toImage());
        pictures.put("demo/noodlebonk/art/blocks.png", Toys.blocks().toImage());
        pictures.put("demo/noodlebonk/art/drum.png", Toys.drum().toImage());
        pictures.put("demo/noodlebonk/art/slide.png", Toys.slide().toImage());
        pictures.put("demo/noodlebonk/art/ball.png", Toys.ball().toImage());
        pictures.put("demo/noodlebonk/art/sparks.png", Toys.sparks().toImage());
        pictures.put("demo/noodlebonk/art/glove.png", Toys.glove().toImage());
        pictures.put("stack/art/hero.png", Hero.portrait().toImage());
        pictures.put("stack/art/hero-frames.png", Hero.sheet().toImage());
        pictures.put("stack/art/foe.png", Troll.strip().toImage());
        pictures.put("stack/art/arena.png", Arena.draw().toImage());
        pictures.put("stack/art/shadow.png", Trinkets.shadow().toImage());
        pictures.put("stack/art/plume.png", Trinkets.plume().toImage());
        pictures.put("stack/art/bead.png", Trinkets.bead().toImage());
        pictures.put("usershader/carton.png", Carton.painted().toImage());
        pictures.put("usershader/keyed-carton.png", Carton.keyed().toImage());
        pictures.put("usershader/square.png", Carton.square().toImage());
        pictures.put("canvas/font.png", PixelFont.draw().toImage());
        pictures.put("canvas/icon.png", Sprites.icon().toImage());
        squirmer().forEach((name, picture) -> pictures.put("demo/squirmer/art/" + name + ".png", picture.toImage()));
        Stream.of(Particles.all(), ParticleProps.all())
                .forEach(group -> group.forEach(
                        (name, picture) -> pictures.put("particles/art/" + name + ".png", picture.toImage())));
        YardPaints.all()
                .forEach((name, picture) -> pictures.put("demo/rigidplayer/art/" + name + ".png", picture.toImage()));
        pictures.put("demo/rigidplayer/art/occlusion.png", OcclusionBake.draw().toImage());
        return pictures;
    }

    private static Map<String, PixelCanvas> squirmer() {
        Map<String, PixelCanvas> pictures = new TreeMap<>();
        Map.of("bone", Hide.BONE, "grub", Hide.GRUB, "ember", Hide.EMBER).forEach((name, hide) -> {
            pictures.put(name + "-head", hide.head());
            pictures.put(name + "-segment", hide.segment());
            pictures.put(name + "-shell", hide.shell());
        });
        pictures.put("cavern", Cavern.DAMP.draw());
        pictures.put("furnace", Cavern.FURNACE.draw());
        pictures.put("abyss", Cavern.ABYSS.draw());
        pictures.put("throat", WormParts.throat());
        pictures.put("lip", WormParts.lip());
        pictures.put("tooth", WormParts.tooth());
        pictures.put("pincer", WormParts.pincer());
        pictures.put("bead", WormParts.bead());
        pictures.put("vertebra", WormParts.vertebra());
        pictures.put("knuckle", WormParts.knuckle());
        pictures.put("jaw", WormParts.jaw());
        pictures.put("egg", WormParts.egg());
        pictures.put("halo", WormParts.halo());
        pictures.put("mini-head", WormParts.miniHead());
        pictures.put("ship", Starfighter.ship());
        pictures.put("flame", Starfighter.flame());
        pictures.put("bolt", Starfighter.bolt());
        pictures.put("crosshair", Starfighter.crosshair());
        pictures.put("health", Starfighter.health());
        pictures.put("bracket", Starfighter.bracket());
        pictures.put("blast-small", Blast.acid(30).draw());
        pictures.put("blast-medium", Blast.acid(60).draw());
        pictures.put("blast-large", Blast.acid(104).draw());
        pictures.put("blast-ship", Blast.FIRE.draw());
        return pictures;
    }
}
