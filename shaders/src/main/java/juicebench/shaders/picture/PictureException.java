package juicebench.shaders.picture;

import java.io.IOException;

/** A file that is no usable picture. The message completes a sentence that starts with the file's name. */
public final class PictureException extends IOException {
    private static final long serialVersionUID = 1;

    public PictureException(String problem) {
        super(problem);
    }
}
