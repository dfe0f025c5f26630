package org.muslin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.muslin.backend.Backend;
import org.muslin.backend.DeviceException;
import org.muslin.backend.Domain;
import org.muslin.backend.Kernel;
import org.muslin.backend.Processor;
import org.muslin.cpu.CpuProcessor;
import org.muslin.input.InputException;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

class ChoiceTest {
    private static final Scene SCENE = Scene.empty().add(Cloth.of("sheet", Mesh.grid(0.1, 0.1, 3, 3)));

    private record Fake(String id, boolean gpu, Supplier<Backend> opener) implements Processor {
        @Override
        public String name() {
            return "Fake";
        }

        @Override
        public Backend open() {
            return opener.get();
        }
    }

    private static Backend sound() {
        return new CpuProcessor(1).open();
    }

    private static Backend unbuildable() {
        throw new DeviceException("the kernels did not build\nline 1: a long log");
    }

    /** The CPU, but with a change to each kernel's stage. */
    private static Backend altered(BiFunction<Kernel, Backend.Stage, Backend.Stage> change) {
        Backend cpu = sound();
        return (Backend) Proxy.newProxyInstance(
                Backend.class.getClassLoader(), new Class<?>[] {Backend.class}, (proxy, method, arguments) -> {
                    Object result = method.invoke(cpu, arguments);
                    return method.getName().equals("stage")
                            ? change.apply((Kernel) arguments[0], (Backend.Stage) result)
                            : result;
                });
    }

    private static String choose(Device device, Processor... installed) {
        Choice choice = Choice.make(SCENE, device.withThreads(1), () -> List.of(installed));
        choice.engine().close();
        return choice.processor().id() + " because " + choice.reason();
    }

    @Test
    void autoTakesTheFirstGpuThatPassesTheSelfTest() {
        Processor broken = new Fake("opencl:0", true, ChoiceTest::unbuildable);
        assertThat(choose(Device.auto(), broken, new Fake("opencl:1", true, ChoiceTest::sound)))
                .startsWith("opencl:1")
                .contains("passed the self-test");
    }

    @Test
    void autoPrefersTheJavaPathToOpenClOnTheCpu() {
        assertThat(choose(Device.auto(), new Fake("opencl:0", false, ChoiceTest::sound)))
                .isEqualTo("cpu because no GPU was found");
    }

    @Test
    void aGpuWhoseKernelsDoNotBuildGivesWayWithTheReason() {
        assertThat(choose(Device.auto(), new Fake("opencl:0", true, ChoiceTest::unbuildable)))
                .startsWith("cpu because opencl:0 (Fake)")
                .endsWith("the kernels did not build");
    }

    @Test
    void aGpuWithWrongAnswersGivesWayWithTheReason() {
        Supplier<Backend> blindToContact =
                () -> altered((kernel, stage) -> kernel.domain() == Domain.CONTACT ? (from, to) -> {} : stage);
        assertThat(choose(Device.auto(), new Fake("opencl:0", true, blindToContact)))
                .startsWith("cpu because opencl:0 (Fake) failed the self-test: its positions differ");
    }

    @Test
    void aGpuWhoseKernelsDoNothingCannotHangTheChoice() {
        Supplier<Backend> idle = () -> altered((kernel, stage) -> (from, to) -> {});
        assertThat(choose(Device.auto(), new Fake("opencl:0", true, idle)))
                .startsWith("cpu because opencl:0 (Fake)")
                .contains("self-test");
    }

    @Test
    void openClTakesAGpuFirstOrTheNumberedDevice() {
        Processor plain = new Fake("opencl:0", false, ChoiceTest::sound);
        Processor gpu = new Fake("opencl:1", true, ChoiceTest::sound);
        assertThat(choose(Device.opencl(), plain, gpu)).startsWith("opencl:1");
        assertThat(choose(Device.opencl(), plain)).startsWith("opencl:0");
        assertThat(choose(Device.parse("OpenCL:0"), plain, gpu)).startsWith("opencl:0");
        assertThatThrownBy(() -> choose(Device.opencl(2), plain, gpu)).hasMessageContaining("opencl:1 (Fake)");
    }

    @Test
    void aDeviceThatIsNotThereIsBadInput() {
        assertThatThrownBy(() -> choose(Device.opencl()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no OpenCL device");
        assertThatThrownBy(() -> Device.parse("cuda")).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> Device.cpu().withThreads(0)).isInstanceOf(InputException.class);
        assertThat(Device.available().get(0).id()).isEqualTo("cpu");
    }
}
