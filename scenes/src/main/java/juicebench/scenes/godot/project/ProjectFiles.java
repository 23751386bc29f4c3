package juicebench.scenes.godot.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.param.Art;
import juicebench.shaders.picture.FileSignature;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** The files that Godot sees in a project, and the ids by which it finds one that has moved. */
public final class ProjectFiles {
    private static final Pattern UID =
            Pattern.compile("\\A(uid://\\w+)|\\A\\W*\\[gd_[^\\]]* uid=\"(uid://\\w+)\"|(?m)^uid=\"(uid://\\w+)\"");
    private static final int HEAD_BYTES = 512;

    private final Path root;
    private @Nullable List<Path> all;
    private @Nullable Map<String, Path> byUid;

    /** It reads the folder once, when it is first asked. */
    public ProjectFiles(Path root) {
        this.root = root;
    }

    /** Not those in a hidden folder, in one with a .gdignore, or in another project. */
    public List<Path> all() {
        if (all == null) {
            all = new ArrayList<>();
            addFolder(root, all, new HashSet<>());
        }
        return all;
    }

    /** Whether it would be among {@link #all}. */
    public static boolean isSeen(Path file, Path root) {
        return Stream.iterate(file, each -> each != null && !each.equals(root), Path::getParent)
                .noneMatch(each ->
                        String.valueOf(each.getFileName()).startsWith(".") || Files.exists(each.resolve(".gdignore")));
    }

    public Optional<Path> withUid(String uid) {
        if (byUid == null) {
            Map<String, Path> found = new HashMap<>();
            Set<Path> present = new HashSet<>(all());
            for (Path file : all()) {
                String name = file.toString();
                Path owner = name.endsWith(".uid") || name.endsWith(".import")
                        ? Path.of(FilenameUtils.removeExtension(name))
                        : file;
                if ((!owner.equals(file) || name.endsWith(".tscn") || name.endsWith(".tres"))
                        && present.contains(owner)) {
                    uidIn(file).ifPresent(own -> found.putIfAbsent(own, owner));
                }
            }
            byUid = found;
        }
        return Optional.ofNullable(byUid.get(uid));
    }

    public static Optional<String> uidOf(Path file) {
        return Stream.of(".import", ".uid", "")
                .flatMap(ending -> uidIn(Path.of(file + ending)).stream())
                .findFirst();
    }

    /** How the file starts, with each byte as a letter. Nothing if it cannot be read. */
    public static String headOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** A file that cannot be read counts as empty. */
    public static FileSignature signatureOf(Path file) {
        return FileSignature.of(headOf(file).getBytes(StandardCharsets.ISO_8859_1));
    }

    private static Optional<String> uidIn(Path file) {
        return UID.matcher(headOf(file))
                .results()
                .findFirst()
                .map(found -> ObjectUtils.firstNonNull(found.group(1), found.group(2), found.group(3)));
    }

    private void addFolder(Path folder, List<Path> into, Set<Path> seen) {
        List<String> names = FileNames.in(folder);
        boolean ignored = !folder.equals(root) && (names.contains(".gdignore") || names.contains(GodotProject.MARKER));
        if (ignored || !seen.add(Art.realFolder(folder))) {
            return;
        }
        for (String name : names) {
            Path entry = folder.resolve(name);
            if (!name.startsWith(".") && Files.isRegularFile(entry)) {
                into.add(entry);
            } else if (!name.startsWith(".") && Files.isDirectory(entry)) {
                addFolder(entry, into, seen);
            }
        }
    }
}
