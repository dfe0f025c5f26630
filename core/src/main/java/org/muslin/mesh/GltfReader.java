package org.muslin.mesh;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.Optionals;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.RawGltfDataReader;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfReaderV2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.input.Words;

/** Opens glTF 2, as text or binary, for its geometry alone. It reads no file outside the glTF's own folder. */
final class GltfReader {
    /** The extensions that a file may require, since they change nothing about its shape or are read. */
    private static final String HARMLESS = "\\w+_(materials?|textures?|lights?)_\\w+|KHR_mesh_quantization";

    private static final int BINARY = 0x46546C67;
    private static final int HEADER_BYTES = 12;

    /** The library would warn on the console about what then becomes a refusal. Held, or it would forget its level. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("de.javagl.jgltf");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    private final List<NodeModel> roots;
    private final GltfAnimation animation;

    GltfReader(Path file, byte[] bytes) {
        try {
            requireChunks(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
            RawGltfData raw = RawGltfDataReader.read(new ByteArrayInputStream(bytes));
            GlTF gltf = parse(raw.getJsonData());
            requireReadable(gltf);
            GltfAssetV2 asset = new GltfAssetV2(withoutLooks(gltf), raw.getBinaryData());
            for (GltfReference buffer : asset.getBufferReferences()) {
                buffer.getTarget().accept(contents(beside(file, buffer.getUri())));
            }
            GltfModel model = GltfModels.create(asset);
            roots = model.getSceneModels().isEmpty()
                    ? model.getNodeModels().stream()
                            .filter(node -> node.getParent() == null)
                            .toList()
                    : model.getSceneModels()
                            .get(Optionals.of(gltf.getScene(), 0))
                            .getNodeModels();
            animation = new GltfAnimation(model.getAnimationModels());
        } catch (IOException | RuntimeException e) {
            throw MeshFile.damaged("glTF 2", e);
        }
    }

    /** Of its animation, in s; zero if nothing moves. */
    double duration() {
        return animation.duration();
    }

    void read(double time, Polygons polygons) {
        try {
            animation.pose(time);
            new GltfScene(polygons).add(roots);
        } catch (RuntimeException e) {
            throw MeshFile.damaged("glTF 2", e);
        }
    }

    /** The library would go round a chunk of negative length for ever. */
    private static void requireChunks(ByteBuffer data) throws IOException {
        if (data.limit() < HEADER_BYTES || data.getInt(0) != BINARY) return;
        for (long at = HEADER_BYTES; at + Long.BYTES <= Math.min(data.getInt(8), data.limit()); ) {
            at += Long.BYTES + Integer.toUnsignedLong(data.getInt((int) at));
            if (at > data.limit()) throw new IOException("a chunk is longer than the file");
        }
    }

    private static GlTF parse(ByteBuffer json) throws IOException {
        GltfReaderV2 reader = new GltfReaderV2();
        // An unknown property has no cause. Exporters break the rules for materials often, and harmlessly.
        reader.setJsonErrorConsumer(error -> {
            if (error.getThrowable() != null
                    && error.getJsonPathString().matches(".*(accessors|ufferViews|meshes|nodes|skins|animations).*")) {
                throw new IllegalArgumentException(error.getMessage(), error.getThrowable());
            }
        });
        return reader.read(Buffers.createByteBufferInputStream(json));
    }

    private static void requireReadable(GlTF gltf) {
        for (String extension : Optionals.of(gltf.getExtensionsRequired())) {
            if (!extension.matches(HARMLESS)) {
                throw new InputException("it needs the extension " + Words.quote(extension)
                        + ", which can't be read. Export it without compression or instancing.");
            }
        }
        // The library makes room for these at once.
        Capacity.requireCorners(Optionals.of(gltf.getAccessors()).stream()
                .filter(accessor -> accessor.getBufferView() == null || accessor.getSparse() != null)
                .mapToDouble(accessor -> accessor.getCount())
                .sum());
    }

    private static GlTF withoutLooks(GlTF gltf) {
        gltf.setImages(null);
        gltf.setTextures(null);
        gltf.setMaterials(null);
        Optionals.of(gltf.getMeshes()).forEach(mesh -> mesh.getPrimitives().forEach(part -> part.setMaterial(null)));
        return gltf;
    }

    private static Path beside(Path file, String uri) {
        String name = URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8)
                .replace('\\', '/');
        if (name.startsWith("/")
                || name.contains(":")
                || List.of(name.split("/", -1)).contains("..")) {
            throw new InputException(
                    "its data is in " + Words.quote(uri) + ", outside its own folder. Export it as GLB.");
        }
        return InputFile.locate(file, name);
    }

    /** A text file that has been read before, and the files of its buffers. */
    static List<Path> parts(Path file) throws IOException {
        GlTF gltf = parse(
                RawGltfDataReader.read(new ByteArrayInputStream(contents(file).array()))
                        .getJsonData());
        Stream<Path> buffers =
                new GltfAssetV2(gltf, null).getBufferReferences().stream().map(buffer -> beside(file, buffer.getUri()));
        return Stream.concat(Stream.of(file), buffers).toList();
    }

    private static ByteBuffer contents(Path file) throws IOException {
        try (InputStream in = InputFile.open(file, Capacity.maxFileBytes())) {
            return ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
        }
    }
}
