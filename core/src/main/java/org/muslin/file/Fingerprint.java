package org.muslin.file;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.muslin.mesh.Frames;

/**
 * What a scene file says, apart from its duration: each value by its place, such as {@code cloths[0].position}. Layout,
 * comments and spelling don't count, and a file counts by its contents. It is stored in checkpoints, so a later release
 * must make the same of the same file.
 */
public record Fingerprint(Map<String, String> values) {
    /** For a caller that answers for the scene itself. */
    public static final Fingerprint NONE = new Fingerprint(Map.of());

    private static final int LONGEST_VALUE = 100;

    public Fingerprint {
        values = Map.copyOf(values);
    }

    static Fingerprint of(Value root, Path file) {
        Map<String, String> values = new TreeMap<>();
        add(root, "", file, values);
        values.keySet().removeAll(List.of("duration", "$schema"));
        return new Fingerprint(values);
    }

    private static void add(Value value, String place, Path file, Map<String, String> values) {
        Form form = value.alternative();
        if (form instanceof Form.Keys) {
            if (value.section().all().isEmpty()) values.put(place, "{}");
            for (Value inner : value.section().all())
                add(inner, (place.isEmpty() ? "" : place + ".") + inner.key(), file, values);
        } else if (form instanceof Form.Items && value.list().stream().anyMatch(item -> !item.isScalar())) {
            List<Value> items = value.list();
            for (int i = 0; i < items.size(); i++) add(items.get(i), place + "[" + i + "]", file, values);
        } else {
            String text = spell(value, file);
            values.put(
                    place,
                    text.length() <= LONGEST_VALUE
                            ? text
                            : UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                                    .toString());
        }
    }

    private static String spell(Value value, Path file) {
        Form form = value.alternative();
        if (form instanceof Form.Items)
            return value.list().stream().map(item -> spell(item, file)).collect(Collectors.joining(" "));
        if (form instanceof Form.Choice) return value.choice();
        if (form == Form.NUMBER || form == Form.INTEGER) return NumberOutput.toString(value.number() + 0, true);
        if (form == Form.FLAG) return String.valueOf(value.flag());
        return form == Form.FILE ? Frames.checksum(value.path(file)) : value.text();
    }

    /** The places at which the two differ, in order. */
    List<String> differences(Fingerprint other) {
        TreeSet<String> places = new TreeSet<>(values.keySet());
        places.addAll(other.values.keySet());
        places.removeIf(place -> Objects.equals(values.get(place), other.values.get(place)));
        return List.copyOf(places);
    }
}
