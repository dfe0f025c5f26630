package org.muslin.mesh;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.input.Words;

/** Reads a mesh by its file's extension. Any fault in the file is an {@link InputException} that names it. */
final class MeshFile {
    /** A vertex of an STL is written once for each triangle that has it. */
    private static final int SPLIT = 6;

    /** In frames: what a glTF loses by keeping its times in floats. */
    private static final double SLACK = 1e-3;

    private MeshFile() {}

    /** A fault at a line of the file. */
    static final class AtLine extends RuntimeException {
        private static final long serialVersionUID = 1L;

        AtLine(int line, String message) {
            super(line + ": " + message);
        }
    }

    private interface Parser<T> {
        T parse(InputStream in) throws IOException;
    }

    /** The formats other than OBJ split vertices wherever a normal or a UV changes, so they are welded. */
    static Mesh read(Path file, boolean mayMove) {
        return open(file, in -> {
            Mesh mesh = polygons(file, in, mayMove).mesh(file);
            return isObj(file) ? mesh : mesh.weld();
        });
    }

    static double[] positions(Path file) {
        return open(file, in -> polygons(file, in, false).positions());
    }

    /** A glTF's positions that many times a second, to the end of its animation. Any other file has one shape. */
    static List<double[]> shapes(Path file, double perSecond, Mesh mesh) {
        if (!extension(file).matches("glb|gltf")) return List.of(mesh.positions());
        return open(file, in -> {
            GltfReader gltf = new GltfReader(file, in.readAllBytes());
            double count = Math.ceil(gltf.duration() * perSecond - SLACK) + 1;
            Frames.requireRoom("it", count, mesh);
            List<double[]> shapes = new ArrayList<>();
            while (shapes.size() < count) {
                Polygons polygons = new Polygons(SPLIT);
                gltf.read(shapes.size() / perSecond, polygons);
                shapes.add(mesh.origin().conform("it", polygons.positions(), mesh));
            }
            return shapes;
        });
    }

    /** The file, and any others that hold its geometry. */
    static List<Path> parts(Path file) throws IOException {
        return extension(file).equals("gltf") ? GltfReader.parts(file) : List.of(file);
    }

    private static Polygons polygons(Path file, InputStream in, boolean mayMove) throws IOException {
        Polygons polygons = new Polygons(isObj(file) ? 1 : SPLIT);
        switch (extension(file)) {
            case "stl" -> StlReader.read(in.readAllBytes(), polygons);
            case "ply" -> PlyReader.read(in.readAllBytes(), polygons);
            case "glb", "gltf" -> {
                GltfReader gltf = new GltfReader(file, in.readAllBytes());
                if (gltf.duration() > 0 && !mayMove) {
                    throw new InputException("it is animated, and only a body without a mass can play that."
                            + " Export it without its animation.");
                }
                gltf.read(0, polygons);
            }
            case "fbx", "blend", "dae", "3ds", "abc", "usd", "usda", "usdc", "usdz", "step", "stp", "3mf" ->
                throw new InputException("this format can't be read. Export the mesh as OBJ, STL, PLY or glTF.");
            default -> ObjReader.read(file, in, polygons);
        }
        return polygons;
    }

    private static <T> T open(Path file, Parser<T> parser) {
        try (InputStream in = InputFile.open(file, Capacity.maxFileBytes())) {
            try {
                return parser.parse(in);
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
