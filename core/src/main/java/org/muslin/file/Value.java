package org.muslin.file;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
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
record Value(Node node, int line, String owner, String key, Form form) {
    static final String NUMBER_SPELLING = "[+-]?(\\d[\\d_]*(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?";
    /** Each word for true, and then its opposite. */
    static final List<String> FLAG_WORDS = List.of("true", "false", "yes", "no", "on", "off");

    private static final Pattern NUMBER = Pattern.compile(NUMBER_SPELLING);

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
        return new Value(node, line, object, key, form);
    }

    /** A key with nothing after it. */
    boolean isBlank() {
        return node.getTag().equals(Tag.NULL);
    }

    boolean isScalar() {
        return node instanceof ScalarNode;
    }

    /** The alternative of its form that the reader takes it as. */
    private Form as(Predicate<Form> wanted) {
        return (form instanceof Form.Either either ? either.forms() : List.of(form))
                .stream()
                        .filter(wanted)
                        .findFirst()
                        .orElseThrow(
                                () -> new IllegalStateException(key + " is not read as its Form declares: " + form));
    }

    /** The alternative of its form that it is written as. */
    Form alternative() {
        if (!(form instanceof Form.Either)) return form;
        if (node instanceof SequenceNode) return as(Form.Items.class::isInstance);
        return isScalar()
                ? as(f -> !(f instanceof Form.Keys || f instanceof Form.Items))
                : as(Form.Keys.class::isInstance);
    }

    /** Backslashes separate folders on every system, so that a scene written on Windows runs anywhere. */
    Path path(Path sceneFile) {
        if (text().chars().anyMatch(Character::isISOControl)) {
            throw mistake("in double quotes a backslash is an escape. Write the path with /, or in single quotes.");
        }
        try {
            return InputFile.locate(sceneFile, text());
        } catch (InvalidPathException e) {
            throw mistake(Words.quote(text()) + " is not a path on this system, or not in its locale.");
        }
    }

    String text() {
        as(f -> f == Form.TEXT || f == Form.FILE);
        return spelling();
    }

    private String spelling() {
        if (!(node instanceof ScalarNode scalar)) {
            throw mistake(key + " must be a single value, not a list or a set of keys.");
        }
        if (isBlank() || scalar.getValue().isBlank()) {
            throw mistake(key + " has no value.");
        }
        return scalar.getValue().strip();
    }

    double number() {
        as(f -> f == Form.NUMBER || f == Form.INTEGER);
        // The minus sign is what a value pasted from a paper has.
        String text = spelling().replace('\u2212', '-');
        if (!NUMBER.matcher(text).matches()) {
            throw mistake(key + ": " + Words.notNumber(text));
        }
        return Double.parseDouble(text.replace("_", ""));
    }

    int integer() {
        double value = number();
        if (value != (int) value) {
            throw mistake(key + " must be a whole number under 2147483648, not " + Words.quote(spelling()) + ".");
        }
        return (int) value;
    }

    boolean flag() {
        as(Form.FLAG::equals);
        int word = FLAG_WORDS.indexOf(spelling().toLowerCase(Locale.ROOT));
        if (word < 0) {
            throw mistake(key + " must be true or false, not " + Words.quote(spelling()) + ".");
        }
        return word % 2 == 0;
    }

    /** One of a few words, in any case. */
    String choice() {
        List<String> words = ((Form.Choice) as(Form.Choice.class::isInstance)).words();
        String word = spelling().toLowerCase(Locale.ROOT);
        if (!words.contains(word)) {
            throw mistake(key + " must be " + String.join(" or ", words) + ", not " + Words.quote(spelling()) + ".");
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
        Form each = ((Form.Items) as(Form.Items.class::isInstance)).item();
        return sequence.getValue().stream()
                .map(item -> new Value(item, lineOf(item), owner, key, each))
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

    Section section() {
        return new Section(this, (Form.Keys) as(Form.Keys.class::isInstance));
    }
}
