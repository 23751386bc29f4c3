package juicebench.scenes.document;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Remembers a function of the last few documents that it was asked about. Each row of the sheet asks again after an edit. */
public final class RecentAnswers<T> {
    // A row looks at the current document, the saved one and side A, while the engine has yet another.
    private static final int MOST = 6;

    private final Function<Document, T> question;
    private volatile List<Known<T>> recent = List.of();

    private record Known<T>(Document document, T answer) {}

    public RecentAnswers(Function<Document, T> question) {
        this.question = question;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two documents would cost as much as the answer.
    public T of(Document document) {
        List<Known<T>> before = recent;
        for (Known<T> known : before) {
            if (known.document() == document) {
                return known.answer();
            }
        }
        T answer = question.apply(document);
        recent = Stream.concat(Stream.of(new Known<>(document, answer)), before.stream())
                .limit(MOST)
                .toList();
        return answer;
    }
}
