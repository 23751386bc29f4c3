package juicebench.app.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** How some files were when something was read from them. Note each before reading it, so that a write meanwhile shows as a change. */
public final class FileStamps {
    private final Map<Path, FileStamp> stamps = new ConcurrentHashMap<>();

    public void note(Path file) {
        stamps.computeIfAbsent(file, FileStamp::of);
    }

    /** False also if none has been noted. */
    public boolean areCurrent() {
        return !stamps.isEmpty()
                && stamps.entrySet().stream().allMatch(noted -> noted.getValue().equals(FileStamp.of(noted.getKey())));
    }
}
