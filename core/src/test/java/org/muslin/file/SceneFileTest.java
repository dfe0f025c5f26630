package org.muslin.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.muslin.check.Check;
import org.muslin.input.InputException;
import org.muslin.material.Material;
import org.muslin.scene.Air;
import org.muslin.scene.Cloth;
import org.muslin.scene.Contact;
import org.muslin.scene.Load;
import org.muslin.scene.Scene;
import org.muslin.scene.Selection;
import org.muslin.scene.Sensor;
import org.muslin.scene.Shape;
import org.muslin.scene.Solver;
import org.muslin.testing.Needs;

class SceneFileTest {
    private static final String SHEET = """
            duration: 1
            cloths:
              - name: sheet
                grid: {size: [1, 1], vertices: [3, 3]}
            """;

    @TempDir
    Path folder;

    private Scene read(String text) throws IOException {
        return SceneFile.read(Files.writeString(folder.resolve("s.yaml"), text));
    }

    @Test
    void everyKeyArrives() throws IOException {
        Scene scene = read(SHEET + """
                    material: {base: pet, thickness: 0.001, damping: 0.01, max_strain: 0.02}
                    position: [0, 0, 1]
                    rotation: [0, 0, 180]
                    velocity: [1, 2, 3]
                    warp: [0, 1, 0]
                    damping: {linear: 5}
                    contact: {friction: 0.1}
                    self_contact: false
                    pins:
                      - {name: corner, vertices: [0], clamp: true, motion: [{time: 2, move: [1, 0, 0]}]}
                    loads:
                      - {box: [[0, 0, 0], [1, 1, 1]], force: [0, 0, -1], ramp: 0.5}
                      - {pressure: 7}
                bodies:
                  - {name: pill, capsule: {radius: 1, length: 2}, position: [4, 5, 6], contact: {}}
                sensors:
                  - {name: tip, probe: {object: sheet, at: [0, 0, 1]}}
                frame_rate: 24
                gravity: [0, 0, -1]
                air: {wind: [3, 0, 0]}
                contact: {friction: 0.9}
                solver: {iterations: 40, step: 0.00125, start: adaptive, chebyshev: 0.9, block: isotropic}
                """);
        Cloth cloth = scene.cloths().get(0);
        assertThat(cloth.material())
                .isEqualTo(Material.solid(0.001, 1380, 3.15e9, 0.36)
                        .yieldStress(63e6)
                        .damping(0.01)
                        .maxStrain(0.02));
        assertThat(new Vector3d(cloth.startPositions()).distance(0.5, 0.5, 1)).isLessThan(1e-15);
        assertThat(new Vector3d(cloth.warpDirections()).distance(0, -1, 0)).isLessThan(1e-15);
        assertThat(cloth.velocity()).isEqualTo(new Vector3d(1, 2, 3));
        assertThat(cloth.damping().linear()).isEqualTo(5);
        assertThat(cloth.contact()).contains(new Contact(0.1));
        assertThat(cloth.selfContact()).isFalse();
        assertThat(cloth.pins().get(0).clamp()).isTrue();
        assertThat(cloth.pins().get(0).motion().keyTimes()).containsExactly(2);
        assertThat(cloth.loads())
                .containsExactly(
                        Load.force(Selection.box(0, 0, 0, 1, 1, 1), 0, 0, -1).ramp(0.5), Load.pressure(7));
        assertThat(scene.bodies().get(0).shape()).isEqualTo(new Shape.Capsule(1, 2));
        assertThat(scene.bodies().get(0).position()).isEqualTo(new Vector3d(4, 5, 6));
        assertThat(scene.bodies().get(0).contact()).contains(new Contact(0.9));
        assertThat(scene.sensors()).containsExactly(Sensor.probe("tip", "sheet", 0, 0, 1));
        assertThat(scene.frameRate()).isEqualTo(24);
        assertThat(scene.gravity()).isEqualTo(new Vector3d(0, 0, -1));
        assertThat(scene.air()).isEqualTo(Air.STILL.wind(3, 0, 0));
        assertThat(scene.solver())
                .isEqualTo(new Solver.FixedCount(40, 0.00125, Solver.Start.ADAPTIVE, 0.9, Solver.Block.ISOTROPIC));
    }

    @Test
    void filesAsPeopleTypeThemGiveTheCleanResultInAnyLocale() throws IOException {
        String clean = SHEET + "    material: {thickness: 0.0005, density: 1350, young: 3.0e+9, poisson: 0.37}\n";
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            for (String text : List.of(
                    clean.replace("3.0e+9", "3e9"),
                    clean.replace("3.0e+9", "\"3E9\""),
                    clean.replace("3.0e+9", "3_000_000_000"),
                    clean.replace("0.0005", "'.0005'"),
                    clean.replace("1350", "01350"),
                    clean.replace(' ', '\u00a0'),
                    clean.replace("density: 1350", "<<: {density: 1350}"),
                    clean.replace("{thickness: 0.0005", "{base: ALUMINIUM, elastic: yes"),
                    "\ufeff---\n" + clean.replace("\n", "\r\n"))) {
                assertThat(read(text).cloths().get(0).material())
                        .as(text)
                        .isEqualTo(Material.solid(0.0005, 1350, 3e9, 0.37));
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void jsonIndentedWithTabsAndSavedAsUtf16IsAScene() throws IOException {
        String json = "{\n\t\"duration\":\t2,\n\t\"bodies\": [\n\t\t{\"name\":\"no\",\"plane\":{}}\n\t]\n}\n";
        Scene scene = SceneFile.read(Files.writeString(folder.resolve("s.json"), json, StandardCharsets.UTF_16));
        assertThat(scene.duration()).hasValue(2);
        assertThat(scene.bodies().get(0).name()).isEqualTo("no");
    }

    @Test
    void aMeshIsFoundBesideTheSceneAlsoByAWindowsPath() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("meshes")).resolve("t.obj"), "v 1 2 3\nv 0 0 0\nv 1 0 0\nf 1 2 3");
        Scene scene = read("duration: 1\ncloths:\n- {name: t, mesh: {file: meshes\\t.obj, scale: 0.5, up: Y}}");
        assertThat(scene.cloths().get(0).startPositions()).startsWith(0.5, -1.5, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "postion: [0, 0, 1]|unknown key \"postion\". The nearest known key is \"position\".",
                "position: [0, 1]|position must be a list of 3, not 2",
                "position: [0, 0, 1 m]|without a unit",
                "position: [0, 0, 1e999]|finite",
                "damping: {linear: 0,5}|decimals with a point",
                "damping: {linear:5}|space after the colon",
                "damping: 5|damping must hold keys",
                "damping: {linear: -1}|linear must be 0 or more",
                "material:|material has no value",
                "material: velvet|unknown material",
                "material: {base: silk, young: 1}|young is for solids",
                "material: {thickness: 1, young: 1}|density is missing",
                "self_contact: maybe|true or false",
                "name: again|given twice, here and on line 3",
                "pins: [{vertices: [9]}]|run from 0 to 8",
                "pins: [{vertices: [1.5]}]|whole number",
                "pins: [{group: hem}]|no group",
                "pins: [{vertices: [0], group: hem}]|not vertices and group",
                "loads: [{force: [0, 0, 1]}]|exactly one of vertices, box, group",
                "pins: [{vertices: [0], follow: rod}]|there is no body",
                "material: {base: steel, yield: 235}|240 MPa is 240e6",
                "contact: {max_penetration: 0.01, stiffness: 5}|Remove one of the two",
                "rest: flat.obj|no such file"
            })
    void aFaultInAClothNamesFileLineObjectAndCause(String line, String cause) {
        assertThatThrownBy(() -> read(SHEET + "    " + line))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("s.yaml:5: cloth \"sheet\": ", cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "settle: -1|0 or more",
                "springs: [{stiffness: 1}]|from is missing",
                "springs: [{from: {object: sheet}, to: {point: [0, 0, 1]}, stiffness: 1}]|needs a vertex",
                "springs: [{from: {point: [0, 0, 0]}, to: {point: [0, 0, 1]}, stiffness: 1}]|neither end",
                "strands: [{name: s, from: [0, 0, 0], to: [0, 0, 1], segments: 1e9}]|segments must be",
                "bodies: [{name: b, sphere: {radius: 1}, velocity: [0, 0, 1]}]|Give it a mass",
                "bodies: [{name: b, plane: {}, mass: 2}]|a plane is endless",
                "bodies: [{name: b, mesh: {file: b.obj}}]|no such file",
                "bodies: [{name: b, plane: {}, animation: {file: b.pc2}}]|is for a mesh",
                "sensors: [{name: s, pin: corner}]|there is no pin",
                "sensors: [{name: s, contact: {action: sheet, base: b}}]|there is no object",
                "sensors: [{name: s, probe: {object: shet, at: [0, 0, 0]}}]|nearest is \"sheet\"",
                "bodies: [{name: b, plane: {}}, {name: b, plane: {}}]|two objects",
                "bodies: [{name: ../b, plane: {}}]|file's name",
                "solver: {step: 0.01}|Add iterations",
                "solver: {iterations: 4, step: 0.01, tolerance: 1}|no effect",
                "gravity: [0, 0, -1]]|not valid YAML",
                "'  - {name: m, mesh: {file: gone.obj}}'|gone.obj: there is no such file",
                "'  - {name: m, grid: {size: [1, 1], vertices: [1e5, 1e5]}}'|1e10 vertices"
            })
    void aFaultElsewhereNamesFileLineAndCause(String line, String cause) {
        assertThatThrownBy(() -> read(SHEET + line))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("s.yaml:5: ", cause)
                .hasMessageNotContaining("\n");
    }

    @Test
    void aClothCannotHaveTheNameOfABody() {
        assertThatThrownBy(() -> read(SHEET + "bodies: [{name: sheet, plane: {}}]"))
                .hasMessageContainingAll("s.yaml:3: ", "two objects");
    }

    @Test
    void aFileThatIsNoSceneSaysSo() throws IOException {
        assertThatThrownBy(() -> read("# nothing")).hasMessageContaining("is empty");
        assertThatThrownBy(() -> read("cloths: []")).hasMessageContaining("duration is missing");
        assertThatThrownBy(() -> read("[".repeat(10_000))).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> SceneFile.read(folder)).hasMessageContaining("is a folder");
        Path latin = Files.writeString(folder.resolve("l.yaml"), "# \u00e9t\u00e9\n", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> SceneFile.read(latin)).hasMessageContaining("UTF-8");
    }

    @Test
    void builtInScenesHaveADescriptionAndNothingDoubtful() {
        assertThat(Scenes.names()).isNotEmpty().allSatisfy(name -> {
            assertThat(Scenes.description(name)).endsWith(".");
            assertClean(Scenes.load(name));
        });
        assertThatThrownBy(() -> Scenes.load("../drape")).isInstanceOf(InputException.class);
    }

    @Test
    void outsideScenesLoadAndHaveNothingDoubtful() {
        for (String name : List.of("cover", "stiff-sheet", "swing", "tshirt", "twist")) {
            assertClean(SceneFile.read(Needs.shared().resolve("scenes/" + name + ".yaml")));
        }
    }

    private static void assertClean(Scene scene) {
        Check check = Check.of(scene);
        assertThat(check.problems()).isEmpty();
        assertThat(check.warnings()).isEmpty();
    }
}
