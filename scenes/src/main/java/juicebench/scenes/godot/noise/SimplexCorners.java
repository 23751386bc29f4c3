package juicebench.scenes.godot.noise;

/** Finds the corners that reach a point of a simplex grid: triangles in the plane, and two interleaved cubic grids in space. */
final class SimplexCorners {
    /** What the seed gains for the second cubic grid. The plain noise inverts its seed instead. */
    static final int SECOND_GRID = 1293373;

    private static final float ROOT_3 = (float) Math.sqrt(3);
    private static final float SKEW = 0.5f * (ROOT_3 - 1);
    private static final float UNSKEW = (3 - ROOT_3) / 6;
    private static final int[][] WIDE_REACH = {{0, 0}, {1, 1}, {0, 1}, {1, 0}, {2, 1}, {1, 2}, {-1, 0}, {0, -1}};

    /** Hears of a corner's weight, its hash, and the way from it to the point. */
    @FunctionalInterface
    interface Sum {
        void add(float weight, int hash, float x, float y, float z);
    }

    private SimplexCorners() {}

    /** Takes a point into the grid's own axes. */
    static void skew(float[] point, boolean solid) {
        float shift = solid ? (point[0] + point[1] + point[2]) * (2f / 3) : (point[0] + point[1]) * SKEW;
        for (int axis = 0; axis < (solid ? 3 : 2); axis++) {
            point[axis] = solid ? shift - point[axis] : point[axis] + shift;
        }
    }

    static void ofTriangle(int seed, float x, float y, Sum sum) {
        int column = Lattice.floor(x);
        int row = Lattice.floor(y);
        float back = ((x - column) + (y - row)) * UNSKEW;
        float across = (x - column) - back;
        float down = (y - row) - back;
        float near = 0.5f - across * across - down * down;
        add(sum, near, Lattice.hash(seed, column, row, 0), across, down, 0);
        float far = 2 * (1 - 2 * UNSKEW) * (1 / UNSKEW - 2) * back + (-2 * (1 - 2 * UNSKEW) * (1 - 2 * UNSKEW) + near);
        add(
                sum,
                far,
                Lattice.hash(seed, column + 1, row + 1, 0),
                across + (2 * UNSKEW - 1),
                down + (2 * UNSKEW - 1),
                0);
        int right = down > across ? 0 : 1;
        float sideX = across + (UNSKEW - right);
        float sideY = down + (UNSKEW - (1 - right));
        add(
                sum,
                0.5f - sideX * sideX - sideY * sideY,
                Lattice.hash(seed, column + right, row + 1 - right, 0),
                sideX,
                sideY,
                0);
    }

    /** For the smooth noise, whose corners reach further. */
    static void roundTriangle(int seed, float x, float y, Sum sum) {
        int column = Lattice.floor(x);
        int row = Lattice.floor(y);
        for (int[] corner : WIDE_REACH) {
            float back = (x - column - corner[0] + (y - row - corner[1])) * UNSKEW;
            float across = x - column - corner[0] - back;
            float down = y - row - corner[1] - back;
            add(
                    sum,
                    2f / 3 - across * across - down * down,
                    Lattice.hash(seed, column + corner[0], row + corner[1], 0),
                    across,
                    down,
                    0);
        }
    }

    /** In each grid, the nearest corner and its neighbour along the axis on which the point is furthest from it. */
    static void ofCubes(int seed, int secondSeed, float[] point, Sum sum) {
        int[] corner = {Lattice.round(point[0]), Lattice.round(point[1]), Lattice.round(point[2])};
        float[] way = {point[0] - corner[0], point[1] - corner[1], point[2] - corner[2]};
        int[] back = {(int) (-way[0] - 1) | 1, (int) (-way[1] - 1) | 1, (int) (-way[2] - 1) | 1};
        float[] far = {Math.abs(way[0]), Math.abs(way[1]), Math.abs(way[2])};
        float near = (0.6f - way[0] * way[0]) - (way[1] * way[1] + way[2] * way[2]);
        for (int own : new int[] {seed, secondSeed}) {
            add(sum, near, Lattice.hash(own, corner[0], corner[1], corner[2]), way[0], way[1], way[2]);
            int longest = far[0] >= far[1] && far[0] >= far[2] ? 0 : far[1] >= far[2] ? 1 : 2;
            way[longest] += back[longest];
            corner[longest] -= back[longest];
            add(
                    sum,
                    near + 1 - back[longest] * 2 * way[longest],
                    Lattice.hash(own, corner[0], corner[1], corner[2]),
                    way[0],
                    way[1],
                    way[2]);
            corner[longest] += back[longest];
            for (int axis = 0; axis < 3; axis++) {
                far[axis] = 0.5f - far[axis];
                way[axis] = back[axis] * far[axis];
                corner[axis] += back[axis] < 0 ? 1 : 0;
                back[axis] = -back[axis];
            }
            near += (0.75f - far[0]) - (far[1] + far[2]);
        }
    }

    /**
     * For the smooth noise: the corners of the cube round the point, in each grid. Along an axis on which the first grid's far
     * corner reaches the point, the library leaves out the second grid's, whose weight is then next to nothing.
     */
    static void roundCubes(int seed, float[] point, Sum sum) {
        int leftOut = 0;
        int[] corner = new int[3];
        float[] way = new float[3];
        for (int each = 0; each < 16; each++) {
            boolean second = each >= 8;
            int flips = each & 7;
            float nearness = 0.75f;
            for (int axis = 0; axis < 3; axis++) {
                int cube = Lattice.floor(point[axis]);
                float within = point[axis] - cube;
                int nearest = within >= 0.5f ? 1 : 0;
                boolean flipped = ((flips >> axis) & 1) != 0;
                int step = second ? (flipped ? 2 * nearest : 1) : (flipped ? 1 - nearest : nearest);
                corner[axis] = cube + step;
                way[axis] = within - step + (second ? 0.5f : 0);
                nearness -= way[axis] * way[axis];
            }
            boolean alongAnAxis = Integer.bitCount(flips) == 1;
            if (!second && alongAnAxis && nearness > 0) {
                leftOut |= flips;
            }
            if (!second || !alongAnAxis || (leftOut & flips) == 0) {
                add(
                        sum,
                        nearness,
                        Lattice.hash(second ? seed + SECOND_GRID : seed, corner[0], corner[1], corner[2]),
                        way[0],
                        way[1],
                        way[2]);
            }
        }
    }

    private static void add(Sum sum, float nearness, int hash, float x, float y, float z) {
        if (nearness > 0) {
            sum.add((nearness * nearness) * (nearness * nearness), hash, x, y, z);
        }
    }
}
