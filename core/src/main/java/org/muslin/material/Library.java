package org.muslin.material;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/** The named materials, read from {@code library.properties}. */
public final class Library {
    /** A material, and where its values come from. */
    public record Entry(String name, Material material, String source) {}

    private static final Properties DATA = load();
    private static final List<Entry> ENTRIES =
            Stream.of(text("names").split(" ")).map(Library::read).toList();

    private Library() {}

    public static List<Entry> entries() {
        return ENTRIES;
    }

    /** By its name or another spelling of it, in any case. */
    public static Entry entry(String name) {
        String typed = name.strip().toLowerCase(Locale.ROOT);
        String wanted = DATA.getProperty("alias." + typed, typed);
        List<String> names = ENTRIES.stream().map(Entry::name).toList();
        if (!names.contains(wanted)) {
            throw new InputException("unknown material " + Words.quote(name) + ". The nearest is \""
                    + Words.nearest(name, names) + "\"; the library has " + String.join(", ", names) + ".");
        }
        return ENTRIES.get(names.indexOf(wanted));
    }

    private static Entry read(String name) {
        ToDoubleFunction<String> value = key -> Double.parseDouble(text(name + "." + key));
        Material material = DATA.containsKey(name + ".young")
                ? Material.solid(
                                value.applyAsDouble("thickness"),
                                value.applyAsDouble("density"),
                                value.applyAsDouble("young"),
                                value.applyAsDouble("poisson"))
                        .yieldStress(value.applyAsDouble("yield"))
                : Material.fabric(
                        value.applyAsDouble("thickness"),
                        value.applyAsDouble("areal_density"),
                        yarns(name + ".stretch"),
                        value.applyAsDouble("shear"),
                        yarns(name + ".bending"));
        return new Entry(name, material, text(name + ".source"));
    }

    private static Fabric.Yarns yarns(String key) {
        String[] pair = text(key).split(" ", 2);
        return new Fabric.Yarns(Double.parseDouble(pair[0]), Double.parseDouble(pair[1]));
    }

    private static String text(String key) {
        return Objects.requireNonNull(DATA.getProperty(key), key);
    }

    private static Properties load() {
        try (InputStream in = Objects.requireNonNull(Library.class.getResourceAsStream("library.properties"))) {
            Properties data = new Properties();
            data.load(in);
            return data;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
