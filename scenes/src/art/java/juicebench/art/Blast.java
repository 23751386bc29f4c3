package juicebench.art;

import juicebench.art.paint.Dice;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** An explosion in ten frames. The same puffs appear in every frame, so the motion is continuous. */
record Blast(int side, Ramp heat, Ramp smoke) {
    static final Blast FIRE = new Blast(
            64,
            new Ramp("2a2238 463a52 6b5a6e 962f38 dc502c f98f30 ffd05a fffbe0"),
            new Ramp("2a2238 463a52 6b5a6e 9a8c98"));

    private static final int FRAMES = 10;
    private static final double[] SPREAD = {0, 0, 0.66, 0.82, 0.9, 0.97, 1.02, 1.06, 1.1, 1.13};
    private static final double[] SWELL = {0, 0, 1, 1.08, 1.1, 1.06, 1, 0.92, 0.8, 0.6};
    private static final double[] WARMTH = {0, 0, 0.92, 0.78, 0.64, 0.5, 0.36, 0.2, 0, 0};

    /** A squirmer's ichor, in frames of this side. */
    static Blast acid(int side) {
        return new Blast(
                side,
                new Ramp("2c1247 4b1d6e 712f96 2f7a36 62b82e a6ee38 e2ff7a ffffe8"),
                new Ramp("1d0e33 33184f 552573 7d3f9c"));
    }

    PixelCanvas draw() {
        PixelCanvas sheet = new PixelCanvas(side * FRAMES, side);
        for (int frame = 0; frame < FRAMES; frame++) {
            PixelCanvas cell = new PixelCanvas(-side / 2, -side / 2, side, side);
            if (frame < 2) {
                flash(cell, scaled(frame == 0 ? 7 : 16), scaled(frame == 0 ? 24 : 30));
            } else {
                fireball(cell, frame);
                sparks(cell, frame);
            }
            sheet.draw(cell, frame * side + side / 2, side / 2);
        }
        return sheet;
    }

    private void flash(PixelCanvas cell, double core, double rays) {
        cell.rows(cell.top, cell.bottom, (x, y) -> {
            double eighths = StrictMath.atan2(y, x) * 4 / Math.PI;
            double sharp = 1 - 2 * Math.abs(eighths - Math.rint(eighths));
            double length = (rays - core) * (Math.rint(eighths) % 2 == 0 ? 1 : 0.6);
            double inside = core + length * sharp * sharp * sharp - Noise.length(x, y);
            return inside < 0 ? PixelCanvas.NONE : heat.step(inside < 1.2 ? 5 : inside < 3.4 ? 6 : 7);
        });
    }

    private void fireball(PixelCanvas cell, int frame) {
        Dice dice = new Dice(5);
        int puffs = 11;
        for (int puff = 0; puff < puffs; puff++) {
            // Outer puffs come first and cool first, so the heart burns on in front of the smoke.
            boolean outer = puff < 8;
            double out = outer ? dice.between(0.8, 0.98) : 0.36;
            double angle = (outer ? puff * 3 * Math.PI / 4 : puff * 2.1) + dice.around(0.2);
            double reach = scaled(19.5) * out * SPREAD[frame];
            double x = reach * StrictMath.cos(angle);
            double y = reach * StrictMath.sin(angle) * 0.92 + scaled(2) - scaled((frame - 2) * 0.6);
            double size = dice.between(7, 10.5);
            double radius = scaled(size) * SWELL[frame];
            double warmth = WARMTH[frame] + 0.34 * (0.6 - out) + dice.around(0.05);
            puff(cell, x, y, radius, warmth, frame);
        }
    }

    private void puff(PixelCanvas cell, double x, double y, double radius, double warmth, int frame) {
        cell.oval(x, y, radius + 1, radius + 1, (column, row) -> {
            double lumps = 0.3 * Noise.smooth((column - x) / 3, (row - y) / 3, (int) x);
            double across = (column - x) / radius;
            double down = (row - y) / radius;
            // Old smoke is eaten away from below, leaving curls.
            boolean eaten = frame > 6 && Noise.length(across - 0.3, down - 0.8) < (frame - 6) * 0.42;
            if (eaten || Noise.length(across, down) + lumps > 1) {
                return PixelCanvas.NONE;
            }
            double fromLight = Noise.length(across + 0.25, down + 0.35) + lumps;
            double fire = warmth + 0.17 - 0.2 * fromLight * fromLight;
            return fire > 0.375 ? heat.at(fire) : smoke.at(0.98 - 0.56 * fromLight + (frame - 7) * 0.03);
        });
    }

    private void sparks(PixelCanvas cell, int frame) {
        Dice dice = new Dice(2);
        for (int spark = 0; spark < 13; spark++) {
            double angle = spark * 0.483 + dice.around(0.2);
            double reach = scaled(Math.min(30, dice.between(22, 28) * SPREAD[frame] + 8));
            double tail = scaled(Math.max(0, 6 - frame * 1.1));
            double across = StrictMath.cos(angle);
            double down = StrictMath.sin(angle) * 0.9;
            if (frame < 5 + spark % 4) {
                cell.line(
                        across * reach,
                        down * reach,
                        across * (reach - tail),
                        down * (reach - tail),
                        heat.step(frame < 5 ? 6 : 5));
            }
        }
    }

    private double scaled(double length) {
        return length * side / 64;
    }
}
