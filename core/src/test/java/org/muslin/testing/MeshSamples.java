package org.muslin.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;

/** The rectangle from (0, 0, 3) to (2, 1, 3), facing up, in every format. */
public final class MeshSamples {
    public static final String OBJ = """
            mtllib gone.mtl
            o tile
            v 0 0 3
            v 2 0 3
            v 2 1 3 0.5 0.5 0.5
            v 0 1 3
            vt 0 0
            vt 1 0
            vt 1 1
            vt 0 1
            usemtl red
            g left half
            f 1/1 2/2 3/3
            f -4/1/1 -2/3/1 -1/4/1
            l 2 4
            """;

    public static final String STL = """
            solid one
              facet normal nan nan nan
                outer loop
                  vertex 0 0 3
                  vertex 2.0e+000 0 3
                  vertex 2 1 3
                endloop
              endfacet
            endsolid one
            SOLID other half
              FACET NORMAL 0 0 1
                OUTER LOOP
                  VERTEX -0 0 3
                  VERTEX 2 1 3
                  VERTEX 0 1 3
                ENDLOOP
              ENDFACET
            ENDSOLID
            """;

    private static final String PLY_HEADER = """
            ply
            format %s 1.0
            comment made for a test
            element vertex 4
            property float x
            property double y
            property short z
            property float nx
            element face 1
            property uchar flags
            property list uchar uint vertex_indices
            property list uchar float texcoord
            end_header
            """;

    public static final String PLY =
            PLY_HEADER.formatted("ascii") + "0 0 3 nan\n2 0 3 0\n2 1 3 0\n0 1 3 0\n7 4 0 1 2 3 8 0 0 1 0 1 1 0 1\n";

    /** A strip of the square from (0, 0) to (-1, 1), which a morph widens and its nodes mirror and lift. */
    private static final String GLTF = """
            {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
             "nodes": [{"translation": [0, 0, 3], "children": [1]}, {"name": "tile", "mesh": 0, "scale": [-1, 1, 1]}],
             "meshes": [{"weights": [0.5], "primitives": [
               {"mode": 5, "material": 0, "indices": 1, "attributes": {"POSITION": 0}, "targets": [{"POSITION": 2}]}]}],
             "materials": [{"pbrMetallicRoughness": {"roughnessFactor": 7}}], "images": [{"uri": "gone.png"}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
               {"bufferView": 1, "componentType": 5121, "count": 4, "type": "SCALAR"},
               {"componentType": 5126, "count": 4, "type": "VEC3", "sparse": {"count": 2,
                 "indices": {"bufferView": 1, "byteOffset": 2, "componentType": 5121}, "values": {"bufferView": 2}}}],
             "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 4},
               {"buffer": 0, "byteOffset": 52, "byteLength": 24}],
             "buffers": [{%s"byteLength": 76}]}
            """;

    private MeshSamples() {}

    /** By file name. */
    public static Map<String, byte[]> all() {
        return new TreeMap<>(Map.of(
                "text.obj", OBJ.getBytes(UTF_8),
                "text.stl", STL.getBytes(UTF_8),
                "binary.STL", binaryStl(),
                "text.ply", PLY.getBytes(UTF_8),
                "little.ply", binaryPly("binary_little_endian", ByteOrder.LITTLE_ENDIAN),
                "big.ply", binaryPly("binary_big_endian", ByteOrder.BIG_ENDIAN),
                "text.gltf",
                        gltf("data:application/octet-stream;base64,"
                                        + Base64.getEncoder().encodeToString(gltfData()))
                                .getBytes(UTF_8),
                "binary.glb", glb()));
    }

    private static ByteBuffer floats(ByteBuffer into, float... values) {
        for (float value : values) into.putFloat(value);
        return into;
    }

    private static ByteBuffer buffer(ByteOrder order) {
        return ByteBuffer.allocate(4000).order(order);
    }

    private static byte[] written(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.position()];
        buffer.get(0, bytes);
        return bytes;
    }

    private static byte[] binaryStl() {
        ByteBuffer data = buffer(ByteOrder.LITTLE_ENDIAN)
                .put("solid, as CAD programs write".getBytes(UTF_8))
                .position(80)
                .putInt(2);
        floats(data, 0, 0, 1, 0, 0, 3, 2, 0, 3, 2, 1, 3).putShort((short) 0);
        return written(floats(data, 0, 0, 1, 0, 0, 3, 2, 1, 3, 0, 1, 3).putShort((short) 0));
    }

    private static byte[] binaryPly(String format, ByteOrder order) {
        ByteBuffer data = buffer(order).put(PLY_HEADER.formatted(format).getBytes(UTF_8));
        for (int v = 0; v < 4; v++)
            data.putFloat(v % 3 == 0 ? 0 : 2)
                    .putDouble(v < 2 ? 0 : 1)
                    .putShort((short) 3)
                    .putFloat(0);
        data.put((byte) 7).put((byte) 4).putInt(0).putInt(1).putInt(2).putInt(3).put((byte) 8);
        return written(floats(data, 0, 0, 1, 0, 1, 1, 0, 1));
    }

    /** With its data at a URI. */
    public static String gltf(String uri) {
        return GLTF.formatted("\"uri\": \"" + uri + "\", ");
    }

    /** With two keys of a kind on its root. A spline's tangents are zero. */
    public static String animatedGltf(String kind) {
        int parts = kind.equals("CUBICSPLINE") ? 3 : 1;
        float half = (float) Math.sqrt(0.5);
        ByteBuffer data = floats(buffer(ByteOrder.LITTLE_ENDIAN).put(gltfData()), 1, 3);
        for (float[] key : new float[][] {{0, 0, 3}, {0, 0, 7}, {0, 0, 0, 1}, {0, 0, half, half}}) {
            float[] tangent = new float[parts / 3 * key.length];
            floats(floats(floats(data, tangent), key), tangent);
        }
        String accessor =
                ", {\"bufferView\": 3, \"componentType\": 5126, \"byteOffset\": %s, \"count\": %s, \"type\": \"%s\"}";
        String accessors = accessor.formatted(0, 2, "SCALAR")
                + accessor.formatted(8, 2 * parts, "VEC3")
                + accessor.formatted(8 + 24 * parts, 2 * parts, "VEC4");
        String animation = """
                "animations": [{"channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}},
                  {"sampler": 1, "target": {"node": 0, "path": "rotation"}}],
                  "samplers": [{"input": 3, "output": 4, "interpolation": "KIND"}, {"input": 3, "output": 5, "interpolation": "KIND"}]}],
                """.replace("KIND", kind);
        return gltf("data:application/octet-stream;base64,"
                        + Base64.getEncoder().encodeToString(written(data)))
                .replace("}}}],", "}}}" + accessors + "]," + animation)
                .replace(
                        "24}]",
                        "24}, {\"buffer\": 0, \"byteOffset\": 76, \"byteLength\": " + (data.position() - 76) + "}]")
                .replace("76}]}", data.position() + "}]}");
    }

    public static byte[] gltfData() {
        ByteBuffer data = floats(buffer(ByteOrder.LITTLE_ENDIAN), 0, 0, 0, 0, 1, 0, -1, 0, 0, -1, 1, 0);
        return written(floats(data.put(new byte[] {0, 1, 2, 3}), -2, 0, 0, -2, 0, 0));
    }

    private static byte[] glb() {
        String text = GLTF.formatted("");
        byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(UTF_8);
        ByteBuffer data = buffer(ByteOrder.LITTLE_ENDIAN)
                .put("glTF".getBytes(UTF_8))
                .putInt(2)
                .putInt(0);
        data.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
        data.putInt(gltfData().length).put("BIN\0".getBytes(UTF_8)).put(gltfData());
        return written(data.putInt(8, data.position()));
    }
}
