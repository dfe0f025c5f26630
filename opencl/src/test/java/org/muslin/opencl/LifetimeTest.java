package org.muslin.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** Simulations that come and go, or run side by side, in one process. */
class LifetimeTest {
    /** Set muslin.openings to try more. */
    private static final int OPENINGS = Integer.getInteger("muslin.openings", 20);

    private static Device device(String id) {
        if (id.equals("opencl")) Rig.device();
        return Device.parse(id).withThreads(2);
    }

    private static Scene landing(String material, int vertices) {
        return Scene.empty()
                .add(Cloth.of("sheet", Mesh.grid(0.1, 0.1, vertices, 5))
                        .material(material)
                        .position(0, 0, 0.002))
                .add(Body.sphere("ball", 0.03).position(0, 0, -0.03));
    }

    private static long directBytes() {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
    }

    private static List<String> threads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name ->
                        name.startsWith("muslin") && !name.equals("muslin-warm-up")) // shared, and ends when idle
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cpu", "opencl"})
    void closingLeavesNoThreadAndNoMemory(String id) throws InterruptedException {
        Device device = device(id);
        int threads = threads().size();
        long direct = 0;
        WeakReference<Scene> last = new WeakReference<>(null);
        for (int i = 0; i < OPENINGS; i++) {
            try (Simulation simulation = Simulation.of(landing("cotton", 5), device)) {
                simulation.advance(1e-3);
                last = new WeakReference<>(simulation.scene());
            }
            if (i == 0) direct = directBytes();
        }
        // Threads end and buffers are freed a moment after they are let go.
        for (int i = 0;
                i < 100
                        && (last.get() != null
                                || directBytes() > direct
                                || threads().size() > threads);
                i++) {
            System.gc();
            Thread.sleep(20);
        }
        assertThat(last.get()).isNull();
        assertThat(directBytes()).isLessThanOrEqualTo(direct);
        assertThat(threads()).hasSizeLessThanOrEqualTo(threads);
    }

    private static double[] run(Scene scene, Device device, CyclicBarrier eachFrame) throws Exception {
        try (Simulation simulation = Simulation.of(scene, device)) {
            while (simulation.frame() < 4) {
                eachFrame.await();
                simulation.step();
            }
            return simulation.cloth("sheet").positions();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cpu", "opencl"})
    void twoAtOnceGiveWhatEachGivesAlone(String id) throws Exception {
        Device device = device(id);
        Scene silk = landing("silk", 9);
        Scene pet = landing("pet", 6);
        CyclicBarrier together = new CyclicBarrier(2);
        ExecutorService other = Executors.newSingleThreadExecutor();
        try {
            Future<double[]> petBeside = other.submit(() -> run(pet, device, together));
            assertThat(run(silk, device, together)).isEqualTo(run(silk, device, new CyclicBarrier(1)));
            assertThat(petBeside.get()).isEqualTo(run(pet, device, new CyclicBarrier(1)));
        } finally {
            other.shutdownNow();
        }
    }
}
