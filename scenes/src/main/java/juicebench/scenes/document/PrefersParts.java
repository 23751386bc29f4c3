package juicebench.scenes.document;

/** A simulation that loses nothing when only the part in view is drawn, and gains even if its frame is not outsize. */
public interface PrefersParts {}
