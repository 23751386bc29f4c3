package juicebench.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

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
        pictures.put("tree/meadow.png", Meadow.draw().toImage());
        pictures.put("tree/evening.png", Evening.draw().toImage());
        pictures.put("flyingleaves/leaf.png", Sprites.leaf().toImage());
        pictures.put("flyingleaves/maple.png", Sprites.maple().toImage());
        pictures.put("flyingleaves/petal.png", Sprites.petal().toImage());
        pictures.put("tree/dawn.png", Dawn.draw().toImage());
        pictures.put("tree/storm.png", Storm.draw().toImage());
        pictures.put("tree/oak-bark.png", Trees.oakBark().toImage());
        pictures.put("tree/oak-leaves.png", Trees.oakLeaves().toImage());
        pictures.put("tree/autumn-leaves.png", Trees.autumnLeaves().toImage());
        pictures.put("tree/cherry-bark.png", Trees.cherryBark().toImage());
        pictures.put("tree/cherry-leaves.png", Trees.cherryLeaves().toImage());
        pictures.put("screenshake/night-sky.png", Night.sky().toImage());
        pictures.put("screenshake/mountains.png", Night.mountains().toImage());
        pictures.put("screenshake/castle.png", Castle.draw().toImage());
        pictures.put("screenshake/pines.png", Pines.draw().toImage());
        pictures.put("screenshake/blast.png", Blast.FIRE.draw().toImage());
        pictures.put("screenshake/debris.png", Sprites.debris().toImage());
        pictures.put("noodlebonk/oval.png", CreatureParts.oval().toImage());
        pictures.put("noodlebonk/sausage.png", CreatureParts.sausage().toImage());
        pictures.put("noodlebonk/dumpling.png", CreatureParts.dumpling().toImage());
        pictures.put("noodlebonk/antenna.png", CreatureParts.antenna().toImage());
        pictures.put("noodlebonk/ear.png", CreatureParts.ear().toImage());
        pictures.put("noodlebonk/prong.png", CreatureParts.prong().toImage());
        pictures.put("noodlebonk/sprout.png", CreatureParts.sprout().toImage());
        pictures.put("noodlebonk/spike.png", CreatureParts.spike().toImage());
        pictures.put("noodlebonk/plate.png", CreatureParts.plate().toImage());
        pictures.put("noodlebonk/tuft.png", CreatureParts.tuft().toImage());
        pictures.put("noodlebonk/spots.png", CreatureParts.spots().toImage());
        pictures.put("noodlebonk/stripes.png", CreatureParts.stripes().toImage());
        pictures.put("noodlebonk/face-5.png", Faces.five().toImage());
        pictures.put("noodlebonk/face-7.png", Faces.seven().toImage());
        pictures.put("noodlebonk/face-9.png", Faces.nine().toImage());
        pictures.put("noodlebonk/face-36.png", Faces.smooth().toImage());
        pictures.put("noodlebonk/star-ball.png", Toys.starBall().toImage());
        pictures.put("noodlebonk/playroom.png", Nursery.byDay().toImage());
        pictures.put("noodlebonk/bedtime.png", Nursery.atBedtime().toImage());
        pictures.put("noodlebonk/box.png", Toys.box().toImage());
        pictures.put("noodlebonk/blocks.png", Toys.blocks().toImage());
        pictures.put("noodlebonk/drum.png", Toys.drum().toImage());
        pictures.put("noodlebonk/slide.png", Toys.slide().toImage());
        pictures.put("noodlebonk/ball.png", Toys.ball().toImage());
        pictures.put("noodlebonk/sparks.png", Toys.sparks().toImage());
        pictures.put("noodlebonk/glove.png", Toys.glove().toImage());
        pictures.put("usershader/carton.png", Carton.painted().toImage());
        pictures.put("usershader/keyed-carton.png", Carton.keyed().toImage());
        pictures.put("usershader/square.png", Carton.square().toImage());
        pictures.put("paint/font.png", PixelFont.draw().toImage());
        pictures.put("paint/icon.png", Sprites.icon().toImage());
        squirmer().forEach((name, picture) -> pictures.put("squirmer/" + name + ".png", picture.toImage()));
        YardPaints.all().forEach((name, picture) -> pictures.put("rigidplayer/" + name + ".png", picture.toImage()));
        pictures.put("rigidplayer/occlusion.png", OcclusionBake.draw().toImage());
        return pictures;
    }

    private static Map<String, Canvas> squirmer() {
        Map<String, Canvas> pictures = new TreeMap<>();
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
