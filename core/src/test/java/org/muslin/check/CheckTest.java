package org.muslin.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.material.Fabric.Yarns;
import org.muslin.material.Library;
import org.muslin.material.Material;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Air;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Selection;
import org.muslin.scene.Sensor;
import org.muslin.scene.Solver;

class CheckTest {
    /** PET, half a millimetre thick, with cells of 20 mm. */
    private static final Cloth SHEET =
            Cloth.of("sheet", Mesh.grid(0.2, 0.1, 0.02)).material("pet").selfContact(false);

    private static Scene scene(Cloth cloth) {
        return Scene.empty().add(cloth);
    }

    private static void assertOne(List<String> messages, String... words) {
        assertThat(messages).singleElement().asString().contains(words);
    }

    private static void assertWarns(Scene scene, String... words) {
        assertOne(Check.of(scene).warnings(), words);
        assertThat(Check.of(scene).problems()).isEmpty();
    }

    private static void assertQuiet(Scene scene) {
        assertThat(Check.of(scene).findings()).allMatch(finding -> finding.kind() == Finding.Kind.DERIVED);
    }

    @Test
    void everyLibraryMaterialOnAnOrdinaryMeshRaisesNothing() {
        Library.entries().forEach(entry -> assertQuiet(scene(SHEET.material(entry.material()))));
    }

    @Test
    void derivesCountsCellMassAndWarp() {
        assertThat(String.join("\n", Check.of(scene(SHEET)).derived()))
                .contains("66 vertices and 100 triangles", "cells of 20 mm", "0.0138 kg", "bending length", "own x");
    }

    @Test
    void otherUnitsAreSpottedWithTheValueProbablyMeant() {
        assertWarns(scene(SHEET.material(Material.solid(0.5, 1350, 3e9, 0.3))), "\"sheet\"", "mm, write 0.0005");
        assertWarns(scene(SHEET.material(Material.solid(5e-4, 1.35, 3e9, 0.3))), "g/cm3, write 1350");
        assertWarns(weightless(Material.solid(5e-4, 1350, 3, 0.3)), "GPa, write 3e9");
        assertWarns(weightless(Material.solid(5e-4, 7850, 210_000, 0.3)), "MPa, write 2.1e11");
        Yarns stretch = new Yarns(5000, 5000);
        assertWarns(weightless(Material.fabric(1e-3, 175, stretch, 50, new Yarns(1e-5, 1e-5))), "write 0.175");
        assertWarns(weightless(Material.fabric(1e-3, 0.2, stretch, 50, new Yarns(10, 10))), "write 1e-5");
        assertWarns(scene(SHEET).gravity(0, 0, -981), "Gravity is 981");
    }

    private static Scene weightless(Material material) {
        return scene(SHEET.material(material)).gravity(0, 0, 0);
    }

    @Test
    void aMeshInCentimetresIsToldItsScale(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("m.obj"), "v 0 0 0\nv 40 0 0\nv 0 0 91\nf 1 2 3");
        Cloth skirt = Cloth.of("skirt", Mesh.read(file)).selfContact(false);
        assertWarns(scene(skirt).gravity(0, 0, 0), "\"skirt\" is 91 m", "scale: 0.01");
    }

    @Test
    void aClothInsideABodyOfAnyShapeIsAProblemWithItsDepth() {
        // The top of each is 2 mm above the mid-surface, and so 2.25 mm above the underside.
        for (Body body : List.of(
                Body.plane("b").position(0, 0, 0.002),
                Body.sphere("b", 0.05).position(0, 0.01, -0.048),
                Body.box("b", 0.1, 0.05, 0.04).rotation(0, 90, 0).position(0, 0, -0.048),
                Body.cylinder("b", 0.05, 0.1).position(0, 0, -0.048),
                Body.capsule("b", 0.01, 0.08).position(0, 0.01, -0.048))) {
            assertOne(Check.of(scene(SHEET).add(body)).problems(), "\"sheet\" starts 2.25 mm inside body \"b\"");
        }
    }

    @Test
    void aThinRodBetweenVerticesIsFound() {
        Body rod = Body.cylinder("rod", 0.001, 1).position(0.007, 0.003, 0);
        assertOne(Check.of(scene(SHEET).add(rod)).problems(), "inside body \"rod\"");
    }

    @Test
    void aSheetRestsHalfItsThicknessAboveASupport() {
        assertWarns(scene(SHEET).add(Body.plane("floor")), "mid-surface", "0.25 mm clear");
        assertQuiet(scene(SHEET.position(0, 0, 0.00025))
                .add(Body.plane("floor"))
                .add(Body.cylinder("rod", 0.01, 1).rotation(90, 0, 0).position(0.013, 0, -0.01)));
    }

    @Test
    void pinsAndLoadsThatHoldNothingAreProblems() {
        Pin missed = Pin.box(0.11, -1, -1, 1, 1, 1).name("edge");
        assertOne(Check.of(scene(SHEET.pin(missed))).problems(), "\"sheet\"", "pin \"edge\"", "by 10 mm");
        Load idle = Load.force(Selection.vertices(), 0, 0, 1);
        assertOne(Check.of(scene(SHEET.load(idle))).problems(), "load 1", "holds nothing");
        Cloth held = SHEET.pin(Pin.vertices(0)).load(Load.force(Selection.vertices(0), 0, 0, 1));
        assertOne(Check.of(scene(held)).problems(), "pinned vertices only");
    }

    @Test
    void aMeshIsTooCoarseOnlyForAMaterialThatFoldsFiner() {
        Cloth coarse = Cloth.of("sheet", Mesh.grid(1, 1, 0.1)).selfContact(false);
        assertWarns(scene(coarse), "too coarse", "0.1 m", "bending length");
        assertQuiet(scene(coarse.material("steel")));
    }

    @Test
    void aFixedCountIsTooLowUntilTheStepIsShortEnough() {
        assertWarns(scene(SHEET).solver(Solver.fixedCount(40, 0.00125).chebyshev(0.9)), "too stiff for 40");
        assertQuiet(scene(SHEET).solver(Solver.fixedCount(40, 1e-5)));
    }

    @Test
    void clothsThatStartCrossedAreCountedAndThoseThatOnlyTouchAreNot() {
        Cloth card = Cloth.of(
                        "card",
                        Mesh.of(new double[] {0, 0, -1, 0, 1, 1, 0, -1, 1}, new int[] {0, 1, 2})
                                .scale(0.002))
                .material("paper");
        assertWarns(scene(SHEET).add(card.position(0.005, 0, 0)), "through cloth \"card\" in 1 pair of");
        assertQuiet(scene(SHEET).add(card.position(0.005, 0, 0.002)));
    }

    @Test
    void aClothThroughOrInsideAMeshBodyIsAProblemAndOneOnItOrUnderAnOpenOneIsNot() {
        Body cube = Body.mesh("cube", Body.box("b", 1, 1, 1).shape().mesh());
        assertOne(Check.of(scene(SHEET).add(cube)).problems(), "inside body \"cube\" with 66 of", "position");
        assertOne(Check.of(scene(SHEET).add(cube.position(0.505, 0, 0))).problems(), "through body", "position");
        assertQuiet(scene(SHEET).add(cube.position(0, 0, -0.5)));
        assertQuiet(scene(SHEET)
                .add(Body.mesh("roof", Mesh.grid(1, 1, 2, 2)).rotation(30, 0, 0).position(0, 0, 0.1)));
    }

    @Test
    void settingsThatMissTheirMarkAreDoubted() {
        assertWarns(scene(SHEET).air(new Air(0, new Vector3d(3, 0, 0))), "wind moves nothing");
        assertWarns(scene(SHEET).add(Sensor.probe("tip", "sheet", 0, 0, 1)), "1 m from probe \"tip\"");
    }
}
