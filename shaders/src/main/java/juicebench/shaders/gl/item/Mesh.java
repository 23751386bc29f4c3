package juicebench.shaders.gl.item;

/** A grid of points to stretch a picture over. The points are in the pixels of the item's parent. */
public final class Mesh {
    final int columns;
    final int rows;
    private final float[] points;

    /** It has this many cells, and one more point each way. */
    public Mesh(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        points = new float[2 * (columns + 1) * (rows + 1)];
    }

    public void set(int column, int row, double x, double y) {
        points[index(column, row)] = (float) x;
        points[index(column, row) + 1] = (float) y;
    }

    float x(int column, int row) {
        return points[index(column, row)];
    }

    float y(int column, int row) {
        return points[index(column, row) + 1];
    }

    /** Of one cell, which is half the cross product of its diagonals. */
    double areaOf(int column, int row) {
        double fallingX = x(column + 1, row + 1) - x(column, row);
        double fallingY = y(column + 1, row + 1) - y(column, row);
        double risingX = x(column + 1, row) - x(column, row + 1);
        double risingY = y(column + 1, row) - y(column, row + 1);
        return Math.abs(fallingX * risingY - fallingY * risingX) / 2;
    }

    private int index(int column, int row) {
        return 2 * (row * (columns + 1) + column);
    }
}
