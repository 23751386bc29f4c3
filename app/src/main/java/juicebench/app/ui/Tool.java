package juicebench.app.ui;

/** What plays beside the user's own tuning. */
enum Tool {
    NONE,
    COMPARE,
    VARIATIONS
}
