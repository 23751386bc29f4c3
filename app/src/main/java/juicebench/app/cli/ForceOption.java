package juicebench.app.cli;

import picocli.CommandLine.Option;

/** The flag of every command that writes files. */
final class ForceOption {
    @Option(
            names = "--force",
            description = "Also replaces what Juicebench did not write, or wrote for something else.")
    boolean given;
}
