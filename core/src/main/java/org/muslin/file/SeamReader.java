package org.muslin.file;

import java.util.List;
import org.muslin.scene.Seam;
import org.muslin.scene.Sewing;

/** Reads seams, and how they are sewn. */
final class SeamReader {
    private SeamReader() {}

    static Seam seam(Value value) {
        Section keys = value.section();
        if (keys.oneOf("pairs", "from").key().equals("from")) {
            keys.forbid("goes with pairs. Name each edge's cloth inside from and to", "cloth");
            Section from = keys.get("from").section();
            Section to = keys.get("to").section();
            return Seam.between(
                    from.get("cloth").text(), ObjectReader.selection(from),
                    to.get("cloth").text(), ObjectReader.selection(to));
        }
        keys.forbid("goes with from. With pairs, write cloth: [first, second]", "to");
        Value cloth = keys.get("cloth");
        List<String> names = cloth.isScalar() ? List.of(cloth.text(), cloth.text()) : cloth.list(2, Value::text);
        List<Integer> vertices = keys.get("pairs").list().stream()
                .flatMap(pair -> pair.list(2, Value::integer).stream())
                .toList();
        return keys.build(() -> new Seam.Pairs(names.get(0), names.get(1), vertices));
    }

    static Sewing sewing(Value value) {
        Section keys = value.section();
        boolean weightless = keys.find("weightless").map(Value::flag).orElse(Sewing.DEFAULT.weightless());
        return keys.build(() -> new Sewing(keys.number("time", Sewing.DEFAULT.time()), weightless));
    }
}
