package juicebench.scenes.demo.rigidplayer.sim;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.ability.Swatches;
import juicebench.scenes.demo.rigidplayer.art.YardArt;
import juicebench.scenes.demo.rigidplayer.model.Swatch;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;

/** The yard's colours, light and machines, and the camera. */
public final class YardParams {
    public static final PictureParam PALETTE = Param.in("Palette", "palette")
            .label("Palette picture")
            .help("Colours every model. It has 4 columns of 8 swatches, and each is read at its middle.")
            .picture(YardArt.named("sunny"), YardArt.named("sherbet"), YardArt.named("lunar"), YardArt.named("rust"));
    public static final Swatches SWATCHES = new Swatches(
            PALETTE,
            Swatch.ALL.stream()
                    .map(swatch -> Param.in("Palette", "swatch." + swatch.key())
                            .help("Painted over this swatch, unless it is clear.")
                            .colour(Swatches.UNCHANGED))
                    .toList(),
            Swatch.ROWS);

    public static final PictureParam SIGN = Param.in("Art", "sign")
            .help("A palette holds no detail, so the sign has a picture of its own, twice as wide as it is high.")
            .picture(YardArt.named("sign"));
    public static final PictureParam BACKDROP = Param.in("Art", "backdrop")
            .help("The sky.")
            .picture(YardArt.named("noon"), YardArt.named("sunset"), YardArt.named("night"), YardArt.named("overcast"));

    public static final ScalarParam SUN_DIRECTION = Param.in("Light", "sun.direction")
            .label("Sun direction")
            .unit("°")
            .help("Where the sun is: 0 in front of the yard, and 90 to its right.")
            .scalar(-66)
            .slider(-180, 180);
    public static final ScalarParam SUN_HEIGHT = Param.in("Light", "sun.height")
            .label("Sun height")
            .unit("°")
            .help("Above the horizon.")
            .scalar(44)
            .slider(12, 85);
    public static final ColourParam SUN_COLOUR = Param.in("Light", "sun.color")
            .label("Sunlight")
            .help("What the sun adds to the shade.")
            .colour(0xff888450);
    public static final ColourParam SHADE_COLOUR = Param.in("Light", "shade.color")
            .label("Shade")
            .help("The light that reaches a shadow.")
            .colour(0xff9c9cdc);
    public static final ScalarParam OCCLUSION = Param.in("Light", "occlusion")
            .help("How strongly the baked map darkens corners.")
            .scalar(0.8);

    static final ScalarParam ELEVATOR_SPEED = Param.in("Machines", "elevator.speed")
            .label("Elevator speed")
            .unit("m/s")
            .help("With one end of the seesaw on the ground.")
            .scalar(0.7)
            .slider(0.1, 3);
    static final ScalarParam FERRY_SPEED = Param.in("Machines", "ferry.speed")
            .label("Ferry speed")
            .unit("m/s")
            .help("The moving platform's speed in the middle of the gap.")
            .scalar(2.2)
            .slider(0, 5);

    public static final ScalarParam CAMERA_YAW = Param.in("Camera", "camera.yaw")
            .unit("°")
            .help("Round the player, before you orbit.")
            .scalar(-14)
            .slider(-180, 180);
    public static final ScalarParam CAMERA_PITCH = Param.in("Camera", "camera.pitch")
            .unit("°")
            .help("How far it looks down, before you orbit.")
            .scalar(18)
            .slider(2, 85);
    public static final ScalarParam CAMERA_DISTANCE = Param.in("Camera", "camera.distance")
            .unit("m")
            .help("From the player, before you zoom.")
            .scalar(13)
            .slider(3, 34);
    public static final ScalarParam CAMERA_LAG = Param.in("Camera", "camera.lag")
            .unit("s")
            .help("How long it takes to cover two thirds of the way to the player.")
            .scalar(0.22)
            .slider(0, 1.5);

    public static final List<Param<?>> ALL = Stream.<List<? extends Param<?>>>of(
                    List.of(PALETTE),
                    SWATCHES.colours(),
                    List.of(SUN_DIRECTION, SUN_HEIGHT, SUN_COLOUR, SHADE_COLOUR, OCCLUSION),
                    List.of(ELEVATOR_SPEED, FERRY_SPEED),
                    List.of(CAMERA_YAW, CAMERA_PITCH, CAMERA_DISTANCE, CAMERA_LAG),
                    List.of(SIGN, BACKDROP))
            .<Param<?>>flatMap(List::stream)
            .toList();

    private YardParams() {}
}
