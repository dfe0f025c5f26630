package org.muslin.file;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A value in a scene file, with what an error about it must name: the line, the object ({@code owner}, which is empty
 * outside one) and the key. The key decides what a scalar means, not YAML's guess, so {@code 3e9} and {@code "3"} are
 * numbers and a cloth may be named {@code no}.
 */
record Value(Node node, int line, String owner, String key) {
    private static final Pattern NUMBER = Pattern.compile("[+-]?+(\\d[\\d_]*+\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

    /** An error that has its line and object, and lacks only the file. */
    static final class Mistake extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Mistake(String message) {
            super(message);
        }
    }

    static int lineOf(Node node) {
        return node.getStartMark().getLine() + 1;
    }

    Mistake mistake(String message) {
        return new Mistake(line + ": " + (owner.isEmpty() ? "" : owner + ": ") + message);
    }

    /** Runs a constructor, and gives its refusal this value's place. */
    <T> T build(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (InputException e) {
            throw mistake(String.valueOf(e.getMessage()));
        }
    }

    Value ownedBy(String object) {
        return new Value(node, line, object, key);
    }

    /** A key with nothing after it. */
    boolean isBlank() {
        return node.getTag().equals(Tag.NULL);
    }

    boolean isScalar() {
        return node instanceof ScalarNode;
    }

    String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw mistake(key + " must be a single value, not a list or a set of keys.");
        }
        if (isBlank() || scalar.getValue().isBlank()) {
            throw mistake(key + " has no value.");
        }
        return scalar.getValue().strip();
    }

    double number() {
        // The minus sign is what a value pasted from a paper has.
        String text = text().replace('\u2212', '-');
        if (!NUMBER.matcher(text).matches()) {
            throw mistake(key + ": " + Words.notNumber(text));
        }
        return Double.parseDouble(text.replace("_", ""));
    }

    int integer() {
        double value = number();
        if (value != (int) value) {
            throw mistake(key + " must be a whole number under 2147483648, not " + Words.quote(text()) + ".");
        }
        return (int) value;
    }

    boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw mistake(key + " must be true or false, not " + Words.quote(text()) + ".");
        };
    }

    /** One of a few words, in any case. */
    String choice(String... words) {
        String word = text().toLowerCase(Locale.ROOT);
        if (!List.of(words).contains(word)) {
            throw mistake(key + " must be " + String.join(" or ", words) + ", not " + Words.quote(text()) + ".");
        }
        return word;
    }

    List<Value> list() {
        if (isBlank()) {
            return List.of();
        }
        if (!(node instanceof SequenceNode sequence)) {
            throw mistake(key + " must be a list: [a, b], or lines that start with a dash.");
        }
        return sequence.getValue().stream()
                .map(item -> new Value(item, lineOf(item), owner, key))
                .toList();
    }

    /** A list of exactly that many. */
    <T> List<T> list(int size, Function<Value, T> read) {
        List<Value> items = node instanceof SequenceNode ? list() : List.of(this);
        if (items.size() != size) {
            throw mistake(key + " must be a list of " + size + ", not " + items.size() + ", in brackets with commas"
                    + " between them." + (items.size() > size ? " Decimals take a point." : ""));
        }
        return items.stream().map(read).toList();
    }

    Vector3dc vector() {
        List<Double> xyz = list(3, Value::number);
        return new Vector3d(xyz.get(0), xyz.get(1), xyz.get(2));
    }

    /** Each argument is keys with spaces between them: those that are read, and those of features still to come. */
    Section section(String known, String unsupported) {
        return new Section(this, List.of(known.split(" ")), List.of(unsupported.split(" ")));
    }

    Section section(String known) {
        return section(known, "");
    }
}
