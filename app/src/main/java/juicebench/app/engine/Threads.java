package juicebench.app.engine;

import java.util.concurrent.ThreadFactory;

/** Background threads that never keep the program from ending. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory named(String job) {
        return work -> {
            Thread thread = new Thread(work, "juicebench-" + job);
            thread.setDaemon(true);
            return thread;
        };
    }
}
