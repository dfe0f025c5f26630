package org.muslin.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;

class MaterialTest {
    @Test
    void aSolidHasTheStiffnessesOfPlateTheory() {
        Material sheet = Material.solid(0.002, 1000, 1e9, 0.25);
        Stiffness membrane = sheet.membrane();
        // Free to narrow, a strip has E t. In shear it has G t.
        double strip = membrane.warp() - membrane.coupling() * membrane.coupling() / membrane.weft();
        assertThat(strip).isCloseTo(1e9 * 0.002, withinPercentage(1e-9));
        assertThat(membrane.shear()).isCloseTo(1e9 / 2.5 * 0.002, withinPercentage(1e-9));
        assertThat(sheet.bending().warp()).isCloseTo(8 / 11.25, withinPercentage(1e-9));
        assertThat(sheet.bendingLength()).isCloseTo(Math.cbrt(8 / 11.25 / (2 * 9.81)), withinPercentage(1e-9));
    }

    @Test
    void aBalancedFabricBendsOnTheBiasAsAlongItsYarns() {
        Stiffness bending = Material.named("cotton").bending();
        // Unit curvature at 45 degrees has a = b = c = 1/2.
        double bias = (bending.warp() + 2 * bending.coupling() + bending.weft()) / 4 + bending.shear();
        assertThat(bias).isCloseTo(bending.warp(), withinPercentage(1e-9));
    }

    @Test
    void libraryFabricsAreLimpAndItsSheetsStiff() {
        for (String name : List.of("cotton", "silk", "denim", "jersey", "wool", "polyester")) {
            assertThat(Material.named(name).bendingLength()).as(name).isBetween(0.007, 0.02);
        }
        for (String name :
                List.of("pet", "nylon", "polypropylene", "polycarbonate", "paper", "cardboard", "aluminium", "steel")) {
            assertThat(Material.named(name).bendingLength()).as(name).isGreaterThan(0.05);
        }
        assertThat(Library.entries()).allMatch(entry -> !entry.source().isBlank());
    }

    @Test
    void namesAreTakenAsPeopleSpellThem() {
        assertThat(Material.named("PET")).isEqualTo(Material.named("pet"));
        assertThat(Material.named("Aluminum")).isEqualTo(Material.named("aluminium"));
        assertThatThrownBy(() -> Material.named("coton")).hasMessageContaining("nearest is \"cotton\"");
    }
}
