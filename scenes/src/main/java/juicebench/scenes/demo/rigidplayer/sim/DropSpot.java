package juicebench.scenes.demo.rigidplayer.sim;

import java.util.Locale;
import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Layout;
import juicebench.scenes.param.Values;

/** Where a player can be dropped. */
public enum DropSpot {
    YARD,
    SEESAW,
    SEESAW_LEFT,
    CRANE,
    FERRY,
    WALL;

    private static final double FALL = 1;

    static DropSpot of(Values values) {
        return valueOf(values.get(PlayerParams.START).toUpperCase(Locale.ROOT));
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Where the feet are let go. */
    Vector3 feet(Machinery machinery) {
        return switch (this) {
            case YARD -> new Vector3(-3.2, 0, 3.5);
            case SEESAW -> Layout.HINGE.plus(new Vector3(2.2, 0.1 + FALL, 0));
            case SEESAW_LEFT -> Layout.HINGE.plus(new Vector3(-2.2, 0.1 + FALL, 0));
            case CRANE -> Layout.PLATFORM.plus(new Vector3(0.5, FALL, 0.2));
            case FERRY -> machinery.ferry.body.at().withY(FALL / 2);
            case WALL -> new Vector3(-5.05, 2.2, -1.4);
        };
    }
}
