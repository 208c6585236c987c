import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

class Ledger {
    private final Path file = Path.of("ledger.csv");

    void record(String order, long cents) {
        try {
            Files.writeString(file, order + "," + cents + "\n", StandardOpenOption.APPEND);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
