package org.muslin.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.mesh.Mesh;

class ObjFileTest {
    @TempDir
    Path folder;

    @Test
    void everyDigitReadsBack() throws IOException {
        Mesh grid = Mesh.grid(1, 1, 20, 20);
        double[] xyz = new Random(1)
                .doubles(1200, -30, 30)
                .map(e -> Math.sin(1000 * e) * Math.exp(e))
                .toArray();
        ObjFile.write(folder.resolve("out.obj"), grid, xyz);
        assertThat(Mesh.read(folder.resolve("out.obj")).positions()).isEqualTo(xyz);
    }

    @Test
    void verticesPolygonsUvsAndGroupsStayAsTheFileHadThemEvenWhenWelded() throws IOException {
        String text = """
                v 0.0 0.0 0.0
                v 1.0 0.0 0.0
                v 9.0 9.0 9.0
                v 1.0 1.0 0.0
                v 0.0 1.0 0.0
                v 1.0 0.0 0.0
                vt 0.25 0.5
                vt 0.1 0.7
                g front
                f 1/2 2/1 4/2 5/1
                g back
                f 6 3 4
                """;
        Mesh mesh = Mesh.read(Files.writeString(folder.resolve("in.obj"), text)).weld();
        ObjFile.write(folder.resolve("out.obj"), mesh, mesh.positions());
        assertThat(folder.resolve("out.obj")).hasContent(text);
    }
}
