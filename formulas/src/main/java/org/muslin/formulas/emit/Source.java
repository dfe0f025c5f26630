package org.muslin.formulas.emit;

import java.util.HashMap;
import java.util.Map;
import org.muslin.formulas.algebra.Real;

/** Source text that indents itself by its braces, and names the values in it. */
final class Source {
    private final StringBuilder text = new StringBuilder();
    private final Map<Real, String> names = new HashMap<>();
    private int depth;

    Source line(String line) {
        if (line.startsWith("}")) depth--;
        text.append("    ".repeat(depth)).append(line).append('\n');
        if (line.endsWith("{")) depth++;
        return this;
    }

    String name(Real value) {
        return names.computeIfAbsent(value, v -> "v" + names.size());
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
