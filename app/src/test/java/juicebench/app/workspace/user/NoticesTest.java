package juicebench.app.workspace.user;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NoticesTest {
    @Test
    void aWarningThatComesAgainKeepsOneLastingCard() {
        Notices notices = new Notices(Runnable::run);
        notices.warnLastingly("The disk is full.");
        notices.warnAgain("kept", "Kept as first.json.");
        notices.warnAgain("kept", "Kept as second.json.");
        notices.dismissOutdated();

        assertThat(notices.problems().get()).containsExactly("The disk is full.", "Kept as second.json.");
    }
}
