package org.muslin.mesh;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.input.Words;

/** Reads a mesh by its file's extension. Any fault in the file is an {@link InputException} that names it. */
final class MeshFile {
    /** A vertex of an STL is written once for each triangle that has it. */
    private static final int SPLIT = 6;

    private MeshFile() {}

    /** A fault at a line of the file. */
    static final class AtLine extends RuntimeException {
        private static final long serialVersionUID = 1L;

        AtLine(int line, String message) {
            super(line + ": " + message);
        }
    }

    /** The formats other than OBJ split vertices wherever a normal or a UV changes, so they are welded. */
    static Mesh read(Path file) {
        return read(
                file,
                polygons ->
                        isObj(file) ? polygons.mesh(file) : polygons.mesh(file).weld());
    }

    static double[] positions(Path file) {
        return read(file, Polygons::positions);
    }

    /** The file, and any others that hold its geometry. */
    static List<Path> parts(Path file) throws IOException {
        return extension(file).equals("gltf") ? GltfReader.parts(file) : List.of(file);
    }

    private static <T> T read(Path file, Function<Polygons, T> finish) {
        Polygons polygons = new Polygons(isObj(file) ? 1 : SPLIT);
        try (InputStream in = InputFile.open(file, Capacity.maxFileBytes())) {
            try {
                switch (extension(file)) {
                    case "stl" -> StlReader.read(in.readAllBytes(), polygons);
                    case "ply" -> PlyReader.read(in.readAllBytes(), polygons);
                    case "glb", "gltf" -> GltfReader.read(file, in.readAllBytes(), polygons);
                    case "fbx", "blend", "dae", "3ds", "abc", "usd", "usda", "usdc", "usdz", "step", "stp", "3mf" ->
                        throw new InputException(
                                "this format can't be read. Export the mesh as OBJ, STL, PLY or glTF.");
                    default -> ObjReader.read(file, in, polygons);
                }
                return finish.apply(polygons);
            } catch (AtLine e) {
                throw new InputException(file + ":" + e.getMessage(), e);
            } catch (InputException e) {
                throw new InputException(file + ": " + e.getMessage(), e);
            }
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }

    /** A library says that a file is damaged with whatever exception the damage happens to cause. */
    static InputException damaged(String format, Exception cause) {
        if (cause instanceof InputException refusal) return refusal;
        String detail = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        return new InputException(
                "it is not " + format + ", or is damaged or cut short: " + Words.quote(detail) + ". Export it again.",
                cause);
    }

    private static boolean isObj(Path file) {
        return !extension(file).matches("stl|ply|glb|gltf");
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
