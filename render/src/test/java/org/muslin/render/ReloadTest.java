package org.muslin.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.muslin.render.Props.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.file.SceneDocument;

/** The simulating thread, without a window. */
class ReloadTest {
    private static final Device CPU = Device.cpu().withThreads(1);
    private static final String SCENE = "duration: 1\ncloths: [{name: first, grid: {size: [1, 1], cell: 0.5}}]\n";

    @TempDir
    Path folder;

    /** As editors do. */
    private Path save(String text) throws Exception {
        Path draft = Files.writeString(folder.resolve("draft"), text);
        return Files.move(draft, folder.resolve("scene.yaml"), StandardCopyOption.ATOMIC_MOVE);
    }

    private static boolean hasError(Live live) {
        return live.notice().filter(Live.Notice::error).isPresent();
    }

    @Test
    void aBrokenFileShowsItsErrorAndLeavesTheSceneRunningUntilAGoodOneTakesOver() throws Exception {
        SceneDocument file = SceneDocument.of(save(SCENE));
        try (Simulation simulation = Simulation.of(file.load(), CPU);
                Live live = new Live(simulation, Optional.of(file), CPU, () -> {})) {
            live.grow(true);
            save(SCENE + "gravty: [0, 0, 0]\n");
            await("the error", () -> hasError(live));
            assertThat(live.notice().orElseThrow().text()).contains("scene.yaml:3", "gravity");
            int before = live.last();
            await("more frames", () -> live.last() > before);

            save(SCENE.replace("first", "second"));
            await("no error", () -> !hasError(live));
            assertThat(live.read(0, new Shot(List.of()))
                            .frame()
                            .figures()
                            .get(0)
                            .name())
                    .isEqualTo("second");
        }
    }

    @Test
    void aMissingDeviceIsANoticeButAFaultReachesTheCaller() throws Exception {
        try (Simulation simulation = Simulation.of(SceneDocument.of(save(SCENE)).load(), CPU);
                Live live = new Live(simulation, Optional.empty(), CPU, () -> {})) {
            live.moveTo("opencl:99");
            await("the error", () -> hasError(live));
            live.change("fault", any -> {
                throw new IllegalStateException("a fault");
            });
            await("the failure", live::failed);
            assertThatThrownBy(live::finish).hasMessage("a fault");
        }
    }
}
