package org.muslin.formulas.emit;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Cell;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;

/** Prints the enums by which the engine names kernels and their data, and the table of their Java code. */
public final class CatalogueEmitter {
    private static final String PACKAGE = "org.muslin.backend";

    private CatalogueEmitter() {}

    /** Source text by class name. Each of {@code mirrored} is an enum that the engine needs a copy of. */
    public static Map<String, String> print(List<Kernel> kernels, List<Class<? extends Enum<?>>> mirrored) {
        List<Plan> plans = kernels.stream().map(Plan::of).toList();
        List<Column> columns =
                plans.stream().flatMap(p -> p.columns().stream()).distinct().toList();
        List<Link> links =
                plans.stream().flatMap(p -> p.links().stream()).distinct().toList();
        Stream<Domain> domains = Stream.concat(
                Stream.concat(
                        columns.stream().map(Column::domain), links.stream().map(Link::domain)),
                plans.stream().flatMap(p -> p.phases().stream()).flatMap(p -> Stream.ofNullable(p.entries())));

        Map<String, String> files = new LinkedHashMap<>();
        enumeration(files, "Domain", "String label", domains.distinct().map(d -> constant(d.name(), quoted(d.name()))));
        enumeration(
                files,
                "Column",
                "Domain domain, int width",
                columns.stream().map(c -> constant(c.name(), domain(c.domain()), c.width() * c.parts())));
        enumeration(files, "Link", "Domain domain", links.stream().map(l -> constant(l.name(), domain(l.domain()))));
        enumeration(
                files,
                "Kernel",
                "String label, Domain domain, int statements, int cost, int gate, java.util.List<Column> columns, "
                        + "java.util.List<Link> links, java.util.List<Effort> efforts",
                plans.stream().map(CatalogueEmitter::kernel));
        for (Class<? extends Enum<?>> type : mirrored) {
            Stream<String> slots = Stream.of(type.getEnumConstants()).map(c -> c.name() + "(" + c.ordinal() + ")");
            enumeration(files, type.getSimpleName(), "int slot", slots);
        }
        for (String flavour : List.of("Scalar", "Vector")) {
            String cases = kernels.stream()
                    .map(k -> "case %s -> new %s%s();".formatted(upper(k.name()), k.name(), flavour))
                    .collect(joining("\n            "));
            files.put(JavaEmitter.PACKAGE + "." + flavour + "Code", """
                    package %s;
                    public final class %sCode {
                        public static org.muslin.cpu.TileCode of(org.muslin.backend.Kernel kernel) {
                            return switch (kernel) {
                                %s
                            };
                        }
                    }
                    """.formatted(JavaEmitter.PACKAGE, flavour, cases));
        }
        for (Kernel kernel : kernels) {
            files.put(JavaEmitter.PACKAGE + "." + kernel.name() + "Scalar", ScalarEmitter.print(kernel));
            files.put(JavaEmitter.PACKAGE + "." + kernel.name() + "Vector", VectorEmitter.print(kernel));
        }
        return files;
    }

    private static String kernel(Plan plan) {
        Kernel kernel = plan.kernel();
        return constant(
                kernel.name(),
                quoted(kernel.name()),
                domain(kernel.domain()),
                plan.phases().stream()
                        .mapToInt(phase -> phase.statements().size())
                        .sum(),
                plan.cost(),
                kernel.gate().map(gate -> gate.detail(Cell.class).index()).orElse(-1),
                list(plan.columns(), c -> "Column." + upper(c.name())),
                list(plan.links(), l -> "Link." + upper(l.name())),
                list(plan.phases(), phase -> Effort.print(phase, plan.columns())));
    }

    private static void enumeration(Map<String, String> files, String name, String fields, Stream<String> constants) {
        Source out = new Source().line("package " + PACKAGE + ";").line("public enum " + name + " {");
        constants.forEach(constant -> out.line(constant + ","));
        out.line(";");
        StringBuilder assignments = new StringBuilder();
        for (String field : fields.split(", ", -1)) {
            String id = field.substring(field.indexOf(' ') + 1);
            out.line("private final " + field + ";").line("public " + field + "() { return " + id + "; }");
            assignments.append("this.%s = %s; ".formatted(id, id));
        }
        files.put(
                PACKAGE + "." + name,
                out.line(name + "(" + fields + ") { " + assignments + "}")
                        .line("}")
                        .toString());
    }

    private static String constant(String name, Object... arguments) {
        return upper(name) + Stream.of(arguments).map(String::valueOf).collect(joining(", ", "(", ")"));
    }

    private static <T> String list(List<T> items, Function<T, String> text) {
        return items.stream().map(text).collect(joining(", ", "java.util.List.of(", ")"));
    }

    private static String domain(Domain domain) {
        return "Domain." + upper(domain.name());
    }

    private static String quoted(String text) {
        return '"' + text + '"';
    }

    private static String upper(String camelCase) {
        return camelCase.replaceAll("(?<=[a-z])(?=[A-Z0-9])", "_").toUpperCase(Locale.ROOT);
    }
}
