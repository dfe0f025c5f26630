package org.muslin.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jcodec.api.FrameGrab;
import org.jcodec.common.DemuxerTrackMeta;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.mesh.Mesh;
import org.muslin.testing.Needs;

class ExportCommandTest {
    @TempDir
    Path folder;

    private Path scene;
    private Path out;

    @BeforeEach
    void run() throws IOException {
        scene = Files.writeString(folder.resolve("fall.yaml"), Outcome.FALL);
        out = folder.resolve("out");
        Outcome.of("run", scene, "--out", out, "--up", "y", "--size", "32x32").hasStatus(0);
    }

    @Test
    void aFinishedRunGivesOtherFormatsWithoutItsSceneAndTheNextRunMovesThemAside() throws IOException {
        Path moved = Files.move(scene, folder.resolve("moved.yaml"));
        Outcome.of("export", out, "obj,glb").hasStatus(0);
        assertThat(Outcome.of("export", out, "glb").hasStatus(0).out()).contains("scene.glb");
        assertThat(Mesh.read(out.resolve("frames/sheet_0006.obj")).positions())
                .containsExactly(Mesh.read(out.resolve("final/sheet.obj")).positions(), within(1e-7));
        Outcome.of("run", moved, "--out", out, "--size", "32x32").hasStatus(0);
        assertThat(out.resolve("earlier-1/scene.glb")).exists();
    }

    @Test
    void aFilmHasEveryFrameAtTheScenesRate() throws Exception {
        Outcome export = Outcome.of("export", out, "mp4", "png", "--size", "100x70");
        Needs.device(!export.err().contains("needs OpenGL"), "OpenGL");
        export.hasStatus(0);
        assertThat(out.resolve("frames").toFile().list()).hasSize(7);
        assertFilmHas(7);
    }

    @Test
    void aResumedRunsFilmAndGlbStartAtTheStart() throws Exception {
        Outcome first = Outcome.of("run", scene, "--out", out, "--export", "mp4,glb", "--size", "100x70");
        Needs.device(!first.err().contains("needs OpenGL"), "OpenGL");
        Files.writeString(scene, Outcome.FALL.replace("duration: 0.1", "duration: 0.2"));
        Outcome.of("run", scene, "--out", out, "--resume", "--size", "100x70").hasStatus(0);
        assertFilmHas(13);
        assertThat(Files.readString(out.resolve("scene.glb"), StandardCharsets.ISO_8859_1))
                .contains("\"count\":13,");
    }

    private void assertFilmHas(int frames) throws Exception {
        try (SeekableByteChannel file =
                NIOUtils.readableChannel(out.resolve("scene.mp4").toFile())) {
            DemuxerTrackMeta track =
                    FrameGrab.createFrameGrab(file).getVideoTrack().getMeta();
            assertThat(track.getTotalFrames()).isEqualTo(frames);
            assertThat(track.getTotalDuration()).isCloseTo(frames / 60.0, within(1e-6));
        }
    }

    @Test
    void whatCantBeExportedIsRefusedAndAUsersFileStays() throws IOException {
        Outcome.of("export", folder, "glb").isRefused("holds no finished run");
        Outcome.of("export", out, "gif").isRefused("gif");
        Outcome.of("export", out).isRefused("FORMAT");
        Outcome.of("export", out, "png", "--size", "0x9").isRefused("1280x960");
        Path mine = Files.writeString(out.resolve("scene.glb"), "mine");
        Outcome.of("export", out, "glb").isRefused("scene.glb is in the way");
        assertThat(mine).hasContent("mine");
    }
}
