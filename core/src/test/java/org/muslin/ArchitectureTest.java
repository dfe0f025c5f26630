package org.muslin;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.muslin");

    /** From the bottom up. A package may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "org.muslin.input",
            "org.muslin.mesh",
            "org.muslin.material",
            "org.muslin.scene",
            "org.muslin.convex",
            "org.muslin.rigid",
            "org.muslin.check",
            "org.muslin.backend",
            "org.muslin.model",
            "org.muslin.search",
            "org.muslin.cpu",
            "org.muslin.step",
            "org.muslin",
            "org.muslin.export",
            "org.muslin.file",
            "org.muslin.validation");

    @Test
    void dependenciesPointDown() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new))
                    .check(CORE);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.muslin.(*)..").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void theStepKnowsNoParticularBackend() {
        noClasses()
                .that()
                .resideInAPackage("org.muslin.step")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.muslin.cpu..")
                .check(CORE);
    }
}
