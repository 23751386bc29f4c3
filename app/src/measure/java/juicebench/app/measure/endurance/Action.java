package juicebench.app.measure.endurance;

/** One kind of thing that a user does. {@code weight} is how often, against the other kinds. */
record Action(String name, int weight, Runnable run) {}
