package org.muslin.file;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What may stand at one place of a scene file. The reader takes its keys from here and may read a value only as its form
 * says, and the JSON Schema is printed from here, so the two can't disagree.
 */
sealed interface Form {
    Form NUMBER = Scalar.NUMBER;
    Form INTEGER = Scalar.INTEGER;
    Form FLAG = Scalar.FLAG;
    Form TEXT = Scalar.TEXT;
    Form FILE = Scalar.FILE;
    Form PAIR = list(2, NUMBER);
    Form VECTOR = list(3, NUMBER);

    enum Scalar implements Form {
        NUMBER,
        INTEGER,
        FLAG,
        TEXT,
        /** A path from the scene file. */
        FILE
    }

    /** One of a few words, in any case. */
    record Choice(List<String> words) implements Form {}

    /** A size of 0 is any. */
    record Items(int size, Form item) implements Form {}

    record Either(List<Form> forms) implements Form {}

    /** The meaning is what an editor shows beside the key: a sentence with its unit and default. */
    record Key(String name, Form form, String meaning, boolean required) {}

    /** The planned keys are refused as not supported yet. */
    record Keys(List<Key> keys, List<String> planned) implements Form {
        Keys key(String name, Form form, String meaning) {
            return and(new Keys(List.of(new Key(name, form, meaning, false)), List.of()));
        }

        Keys required(String name, Form form, String meaning) {
            return and(new Keys(List.of(new Key(name, form, meaning, true)), List.of()));
        }

        Keys and(Keys more) {
            return new Keys(Stream.concat(keys.stream(), more.keys.stream()).toList(), planned);
        }

        Keys planned(String... names) {
            return new Keys(keys, List.of(names));
        }

        List<String> names() {
            return keys.stream().map(Key::name).toList();
        }

        Optional<Key> find(String name) {
            return keys.stream().filter(key -> key.name.equals(name)).findFirst();
        }
    }

    static Keys keys() {
        return new Keys(List.of(), List.of());
    }

    static Form choice(String... words) {
        return new Choice(List.of(words));
    }

    static Form list(Form item) {
        return new Items(0, item);
    }

    static Form list(int size, Form item) {
        return new Items(size, item);
    }

    /** At most one single value, one list and one set of keys. */
    static Form either(Form... forms) {
        return new Either(Arrays.asList(forms));
    }
}
