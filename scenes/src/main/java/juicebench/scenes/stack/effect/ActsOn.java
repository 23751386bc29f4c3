package juicebench.scenes.stack.effect;

/** What an effect changes. */
public enum ActsOn {
    TIME,
    BODY,
    LOOK,
    SURROUNDINGS,
    CAMERA
}
