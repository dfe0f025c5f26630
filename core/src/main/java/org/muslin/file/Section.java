package org.muslin.file;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;

/** A set of keys in a scene file. No key is ever ignored: one that is unknown, unsupported or doubled is an error. */
final class Section {
    /** A fluent method that takes a vector. */
    interface Xyz<T> {
        T apply(T target, double x, double y, double z);
    }

    private final Value whole;
    private final Map<String, Value> values = new LinkedHashMap<>();

    Section(Value whole, Form.Keys form) {
        this.whole = whole;
        List<String> known = form.names();
        if (!whole.isBlank() && !(whole.node() instanceof MappingNode)) {
            throw whole.mistake(whole.key() + " must hold keys, each with a colon and a space before its value: "
                    + String.join(", ", known) + ".");
        }
        for (NodeTuple entry : entries(whole)) {
            int line = Value.lineOf(entry.getKeyNode());
            String key = new Value(entry.getKeyNode(), line, whole.owner(), "a key", Form.TEXT).text();
            Form inner = form.find(key).map(Form.Key::form).orElse(Form.TEXT);
            Value value = new Value(entry.getValueNode(), line, whole.owner(), key, inner);
            if (form.planned().contains(key)) {
                throw value.mistake(Words.quote(key) + " in " + whole.key() + " is not supported yet. Remove it.");
            }
            if (!known.contains(key)) {
                throw value.mistake("unknown key " + Words.quote(key) + ". " + advice(key, known));
            }
            Value earlier = values.put(key, value);
            if (earlier != null) {
                throw value.mistake(key + " is given twice, here and on line " + earlier.line() + ".");
            }
        }
    }

    private static List<NodeTuple> entries(Value value) {
        return value.node() instanceof MappingNode mapping ? mapping.getValue() : List.of();
    }

    private String advice(String key, List<String> known) {
        if (Character.isDigit(key.charAt(0))) {
            return "If it is the end of a number, write decimals with a point.";
        }
        if (key.contains(":")) {
            return "Put a space after the colon.";
        }
        return known.isEmpty()
                ? whole.key() + " takes no keys."
                : "The nearest known key is \"" + Words.nearest(key, known) + "\".";
    }

    /** The same value, whose errors name it as an object of that kind, even those about its own keys. */
    static Value named(Value object, String kind) {
        for (NodeTuple entry : entries(object)) {
            int line = Value.lineOf(entry.getKeyNode());
            if (new Value(entry.getKeyNode(), line, kind, "a key", Form.TEXT)
                    .text()
                    .equals("name")) {
                String name = new Value(entry.getValueNode(), line, kind, "name", Form.TEXT).text();
                return object.ownedBy(kind + " " + Words.quote(name));
            }
        }
        return object.ownedBy(kind);
    }

    Collection<Value> all() {
        return values.values();
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    Optional<Value> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    Value get(String key) {
        return find(key).orElseThrow(() -> whole.mistake(key + " is missing from " + whole.key() + "."));
    }

    double number(String key) {
        return get(key).number();
    }

    double number(String key, double otherwise) {
        return has(key) ? number(key) : otherwise;
    }

    /** The value of the only one of these keys that is present. */
    Value oneOf(String... keys) {
        List<String> present =
                values.keySet().stream().filter(List.of(keys)::contains).toList();
        if (present.size() != 1) {
            throw whole.mistake("give exactly one of " + String.join(", ", keys)
                    + (present.isEmpty() ? "." : ", not " + String.join(" and ", present) + "."));
        }
        return get(present.get(0));
    }

    /** Refuses keys that mean nothing beside another choice. */
    void forbid(String reason, String... keys) {
        for (String key : keys) {
            if (has(key)) {
                throw get(key).mistake(key + " " + reason + ".");
            }
        }
    }

    /** The target as a key changes it, or as it is without that key. */
    <T> T apply(T target, String key, BiFunction<T, Value, T> change) {
        return has(key) ? get(key).build(() -> change.apply(target, get(key))) : target;
    }

    <T> T applyVector(T target, String key, Xyz<T> change) {
        return apply(target, key, (same, value) -> {
            Vector3dc v = value.vector();
            return change.apply(same, v.x(), v.y(), v.z());
        });
    }

    /** The target as each item of a list changes it in turn. Errors name an item as an object of that kind, if any. */
    <T> T applyEach(T target, String key, String kind, BiFunction<T, Value, T> change) {
        T result = target;
        for (Value item : find(key).map(Value::list).orElse(List.of())) {
            T before = result;
            Value owned = kind.isEmpty() ? item : named(item, kind);
            result = owned.build(() -> change.apply(before, owned));
        }
        return result;
    }

    /** Runs a constructor. A refusal that begins with one of the keys gets that key's line. */
    <T> T build(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (InputException e) {
            String message = String.valueOf(e.getMessage());
            throw find(message.split(" ", 2)[0]).orElse(whole).mistake(message);
        }
    }
}
