package org.muslin.cli;

import static org.muslin.input.Words.length;
import static org.muslin.input.Words.number;

import org.jspecify.annotations.Nullable;
import org.muslin.material.Fabric;
import org.muslin.material.Library;
import org.muslin.material.Material;
import org.muslin.material.Solid;
import org.muslin.material.Stiffness;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "materials", description = "Lists the library's materials, or one with the source of its values.")
final class MaterialsCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The material to show.")
    private @Nullable String name;

    @Override
    public Integer call() {
        Table table = new Table()
                .row(
                        "name",
                        "thickness",
                        "kg/m2",
                        "stretch N/m",
                        "shear N/m",
                        "bending N m",
                        "bending length",
                        "yield MPa");
        if (name == null) {
            Library.entries().forEach(entry -> add(table, entry));
            table.row("").row("A pair is warp and weft. muslin materials NAME gives the source of the values.");
        } else {
            Library.Entry entry = Library.entry(name);
            add(table, entry);
            table.row("").row(entry.source());
        }
        table.print(out());
        return Status.DONE;
    }

    private static void add(Table table, Library.Entry entry) {
        Material material = entry.material();
        table.row(
                entry.name(),
                length(material.thickness()),
                number(material.arealDensity()),
                yarns(material.membrane()),
                number(material.membrane().shear()),
                yarns(material.bending()),
                lengths(material.bendingLengths()),
                material instanceof Solid solid ? number(solid.yieldStress().orElseThrow() / 1e6) : "");
    }

    private static String lengths(Fabric.Yarns metres) {
        String warp = length(metres.warp());
        return metres.warp() == metres.weft() ? warp : warp + ", " + length(metres.weft());
    }

    private static String yarns(Stiffness stiffness) {
        String warp = number(stiffness.warp());
        return stiffness.warp() == stiffness.weft() ? warp : warp + ", " + number(stiffness.weft());
    }
}
