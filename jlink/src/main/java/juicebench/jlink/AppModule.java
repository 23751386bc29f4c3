package juicebench.jlink;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.lwjgl.system.Platform;

/**
 * Melts every jar into one open module, in which all can see all, as on the class path. jlink takes that, though it
 * rejects several of the jars. And class data sharing then survives a move or a copy, which it does not for jars.
 */
final class AppModule {
    static final String NAME = "juicebench";

    private static final List<String> REQUIRES = List.of("java.desktop", "java.logging", "java.sql", "jdk.unsupported");
    private static final String SERVICES = "META-INF/services/";
    private static final String DESCRIPTOR = "module-info.class";

    private final Set<String> uses = new TreeSet<>();
    private final Map<String, Set<String>> providers = new TreeMap<>();

    private AppModule() {}

    /** It is a jar, since on Windows a folder could not hold both WebP's native/Windows and Bullet's native/windows. */
    static void build(List<Path> jars, Path melted) throws IOException, InterruptedException {
        AppModule module = new AppModule();
        try (FileSystem inside = FileSystems.newFileSystem(melted, Map.of("create", true, "noCompression", true))) {
            for (Path jar : jars) {
                module.unpack(jar, inside.getPath("/"));
            }
        }
        Path source = Files.writeString(melted.resolveSibling("module-info.java"), module.source());
        Tools.run(Tools.jdk("javac"), "--patch-module", NAME + "=" + melted, "-d", melted.resolveSibling(""), source);
        try (FileSystem inside = FileSystems.newFileSystem(melted)) {
            Files.copy(melted.resolveSibling(DESCRIPTOR), inside.getPath(DESCRIPTOR));
        }
    }

    private String source() {
        StringBuilder source = new StringBuilder("open module " + NAME + " {\n");
        REQUIRES.forEach(module -> source.append("requires " + module + ";\n"));
        uses.forEach(service -> source.append("uses " + service + ";\n"));
        providers.forEach((service, classes) ->
                source.append("provides " + service + " with " + String.join(", ", classes) + ";\n"));
        return source + "}\n";
    }

    private void unpack(Path jar, Path folder) throws IOException {
        try (JarFile zip = new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            for (JarEntry entry :
                    zip.versionedStream().filter(it -> !it.isDirectory()).toList()) {
                String name = entry.getName();
                byte[] bytes = zip.getInputStream(entry).readAllBytes();
                if (name.startsWith(SERVICES)) {
                    String service = name.substring(SERVICES.length());
                    uses.add(service);
                    new String(bytes, UTF_8)
                            .lines()
                            .map(line -> line.replaceFirst("#.*", "").strip())
                            .filter(line -> !line.isEmpty())
                            .forEach(providers.computeIfAbsent(service, unused -> new TreeSet<>())::add);
                } else if (name.equals(DESCRIPTOR)) {
                    uses.addAll(ModuleDescriptor.read(ByteBuffer.wrap(bytes)).uses());
                } else if (!isForAnotherPlatform(name)) {
                    Files.createDirectories(folder.resolve(name).getParent());
                    Files.write(folder.resolve(name), bytes);
                }
            }
        }
    }

    /** The WebP library has one jar for all platforms. */
    private static boolean isForAnotherPlatform(String entry) {
        String system =
                Platform.get() == Platform.MACOSX ? "Mac" : Platform.get().getName();
        String processor = Platform.getArchitecture() == Platform.Architecture.ARM64 ? "aarch64" : "x86_64";
        return entry.matches("native/.*webp-imageio\\.\\w+")
                && !entry.startsWith("native/" + system + "/" + processor + "/");
    }
}
