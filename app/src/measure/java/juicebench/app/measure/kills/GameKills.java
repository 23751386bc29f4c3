package juicebench.app.measure.kills;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import juicebench.app.Main;
import juicebench.app.cli.Juicebench;
import juicebench.app.measure.SampleGame;
import juicebench.app.store.Home;
import juicebench.scenes.Catalogue;
import juicebench.scenes.godot.export.GodotExport;
import org.apache.commons.io.FileUtils;

/**
 * Kills the command line while it applies, undoes and exports into a game, and checks the game's files. Each command is first
 * rehearsed whole, which shows its result and how many files it makes. The kill follows one of those. scripts/endurance starts it.
 */
public final class GameKills {
    private static final List<String> EXPORTED = List.of("stack", "squirmer", "noodlebonk", "leaf-sway", "particles");

    private final Path root;
    private final SampleGame game;
    private final Random random;
    private final Map<String, Integer> outcomes = new TreeMap<>();
    private int faults;

    private GameKills(Path root, Random random) throws IOException {
        this.root = root;
        this.random = random;
        game = SampleGame.writeTo(root.resolve("game"));
        if (!Home.ofThisUser().folder().startsWith(root)) {
            throw new IllegalStateException("JUICEBENCH_HOME must lie in " + root);
        }
    }

    /** The arguments are a scratch folder, the number of kills and the seed. */
    public static void main(String[] args) throws IOException, InterruptedException {
        GameKills kills = new GameKills(Path.of(args[0]), new Random(Long.parseLong(args[2])));
        for (int done = 0; done < Integer.parseInt(args[1]); ) {
            done += kills.tryOne(done) ? 1 : 0;
        }
        kills.outcomes.forEach((outcome, count) -> System.out.println(count + "\t" + outcome));
        System.out.println(kills.faults + " faults in the game's files after " + args[1] + " kills.");
        System.exit(kills.faults == 0 ? 0 : 1);
    }

    /** Returns false if the command ended before the kill. */
    private boolean tryOne(int number) throws IOException, InterruptedException {
        String scene = EXPORTED.get(number / 5 % EXPORTED.size());
        Path folder = game.file(scene.replace('-', '_'));
        return switch (number % 5) {
            case 0, 1 -> kill("apply", apply());
            case 2 -> {
                List<String> apply = apply();
                run(apply);
                yield kill("undo", undo(apply));
            }
            default -> {
                if (number % 5 == 3 && random.nextBoolean() && Files.exists(folder)) {
                    FileUtils.deleteDirectory(folder.toFile());
                }
                if (!Files.exists(folder)) {
                    yield kill("first export", export(scene));
                }
                editExport(folder);
                yield kill("export over an earlier one", export(scene));
            }
        };
    }

    /** Each changes a scene, and a material in another folder. */
    private List<String> apply() {
        String number = "0." + random.nextInt(1000, 9999) + "1";
        List<String> words = List.of(
                        List.of(SampleGame.ENEMY, "Sprite", "amount"),
                        List.of(SampleGame.LEVEL, "Enemy/Sprite", "amount"),
                        List.of(SampleGame.LEVEL, "Embers", "spread"))
                .get(random.nextInt(3));
        return List.of(
                "apply",
                game.file(words.get(0)).toString(),
                "--node=" + words.get(1),
                "--set=" + words.get(2) + "=" + number,
                "--set=position=" + number + ",0");
    }

    private static List<String> undo(List<String> apply) {
        return List.of("apply", apply.get(1), "--undo");
    }

    /** Another preset has other files, so some are added, some replaced and some removed. */
    private List<String> export(String scene) {
        List<String> presets = Catalogue.find(scene).orElseThrow().presets();
        return List.of(
                "export",
                scene,
                "--preset=" + presets.get(random.nextInt(presets.size())),
                "--format=godot",
                "--name=" + scene,
                "--force",
                "--out=" + game.root());
    }

    /** As a user might. That version must be kept, in place or aside. */
    private void editExport(Path folder) throws IOException {
        Files.writeString(folder.resolve(GodotExport.DEMO), "; " + random.nextInt() + "\n", StandardOpenOption.APPEND);
    }

    private boolean kill(String kind, List<String> command) throws IOException, InterruptedException {
        Snapshot start = Snapshot.of(root);
        Snapshot before = Snapshot.of(game.root());
        int events;
        try (FileEvents rehearsal = new FileEvents(root)) {
            run(command);
            events = rehearsal.await(Integer.MAX_VALUE, () -> false);
        }
        Snapshot after = Snapshot.of(game.root());
        start.restoreTo(root);

        // Not after the last, which ends the write.
        boolean killed = killAfter(random.nextInt(Math.max(1, events - 1)) + 1, command);
        Snapshot left = Snapshot.of(game.root());
        boolean cutShort = !Snapshot.of(root).equals(Snapshot.of(root).withoutScratch());
        outcomes.merge(
                kind + ": " + (killed ? outcome(before, left, after, cutShort) : "ended first, and was tried again"),
                1,
                Integer::sum);

        require(
                command,
                "are neither old nor new",
                left.withoutScratch().withoutRecords().unlike(before.withoutRecords(), after.withoutRecords()));
        require(command, "are needed and missing", left.asGodotSeesIt().missing());
        if (kind.equals("apply") && !left.withoutScratch().equals(before) && random.nextBoolean()) {
            run(undo(command));
            require(command, "are wrong after an undo", Snapshot.of(game.root()).unlike(before));
        } else if (!kind.equals("undo") || !left.equals(after)) {
            run(command);
            Snapshot again = Snapshot.of(game.root());
            require(
                    command,
                    "are wrong after a second try",
                    again.asGodotSeesIt().unlike(after.asGodotSeesIt()));
            require(command, "are left over after a second try", again.unlike(again.withoutScratch()));
            require(
                    command,
                    "are lost after a second try",
                    after.files().keySet().stream()
                            .filter(name -> !again.files().containsKey(name))
                            .toList());
        }
        return killed;
    }

    private static String outcome(Snapshot before, Snapshot left, Snapshot after, boolean cutShort) {
        if (!List.of(before, after).contains(left.withoutScratch())) {
            return "inside the write, with old and new files together";
        } else if (cutShort) {
            return "inside the write, with hidden files left";
        }
        return left.equals(after) ? "after the game's last file" : "before the game's first file";
    }

    private boolean killAfter(int event, List<String> command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                                Stream.of(
                                        ProcessHandle.current().info().command().orElseThrow(),
                                        "@java-options",
                                        "-cp",
                                        System.getProperty("java.class.path"),
                                        Main.class.getName()),
                                command.stream())
                        .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        try (FileEvents events = new FileEvents(root)) {
            Process app = builder.start();
            events.await(event, app::isAlive);
            app.destroyForcibly();
            // 128 and the number of SIGKILL.
            return app.waitFor() == 137;
        }
    }

    private void run(List<String> command) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said);
        if (Juicebench.run(out, out, command.toArray(String[]::new)) != 0) {
            faults++;
            System.out.println(command + " failed: " + said);
        }
    }

    private void require(List<String> command, String fault, List<String> files) {
        if (!files.isEmpty()) {
            faults++;
            System.out.println(command + ": " + files + " " + fault);
        }
    }
}
