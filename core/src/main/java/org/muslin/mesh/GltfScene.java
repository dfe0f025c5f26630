package org.muslin.mesh;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.SkinModel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.muslin.input.InputException;

/** A glTF's triangles as a viewer shows them: morphed, skinned and placed. Each node and each mesh is a group. */
final class GltfScene {
    private final Polygons polygons;
    private final Map<NodeModel, Matrix4d> places = new HashMap<>();

    GltfScene(Polygons polygons) {
        this.polygons = polygons;
    }

    void add(List<NodeModel> roots) {
        List<NodeModel> order = new ArrayList<>();
        Deque<NodeModel> waiting = new ArrayDeque<>(roots);
        while (!waiting.isEmpty()) {
            NodeModel node = waiting.pop();
            Matrix4d place = new Matrix4d(places.getOrDefault(node.getParent(), new Matrix4d()));
            if (places.put(node, place.mul(new Matrix4d().set(node.computeLocalTransform(null)))) != null) {
                throw new InputException("its nodes don't form a tree. Export it again.");
            }
            order.add(node);
            List<NodeModel> children = node.getChildren();
            for (int i = children.size() - 1; i >= 0; i--) waiting.push(children.get(i));
        }
        for (NodeModel node : order) {
            for (MeshModel mesh : node.getMeshModels()) {
                List<String> names = Stream.of(node.getName(), mesh.getName())
                        .filter(name -> name != null && !name.isBlank())
                        .distinct()
                        .toList();
                polygons.part = new Faces.Part(names, Optional.empty());
                float[] weights = node.getWeights() == null ? mesh.getWeights() : node.getWeights();
                mesh.getMeshPrimitiveModels().forEach(primitive -> add(node, primitive, weights));
            }
        }
    }

    private void add(NodeModel node, MeshPrimitiveModel primitive, float @Nullable [] weights) {
        int mode = primitive.getMode();
        if (mode < GltfConstants.GL_TRIANGLES) return;
        double[] xyz = numbers(primitive.getAttributes().get("POSITION"));
        for (int t = 0; weights != null && t < weights.length; t++) {
            double[] change = numbers(
                    weights[t] == 0 ? null : primitive.getTargets().get(t).get("POSITION"));
            for (int i = 0; i < change.length; i++) xyz[i] += weights[t] * change[i];
        }
        Matrix4d place = node.getSkinModel() == null ? place(node) : new Matrix4d();
        if (node.getSkinModel() != null) xyz = skinned(xyz, node.getSkinModel(), primitive.getAttributes());
        double[] uvs = numbers(primitive.getAttributes().get("TEXCOORD_0"));
        int count = xyz.length / 3;
        int firstVertex = polygons.vertexCount();
        int firstUv = polygons.uvCount();
        for (int v = 0; v < count; v++) {
            Vector3d point = place.transformPosition(Geometry.point(xyz, v));
            polygons.vertex(point.x, point.y, point.z);
            if (uvs.length > 0) polygons.uv(uvs[2 * v], 1 - uvs[2 * v + 1]); // glTF's v runs down
        }
        double[] indices = primitive.getIndices() == null
                ? IntStream.range(0, count).asDoubleStream().toArray()
                : numbers(primitive.getIndices());
        boolean mirrored = place.determinant3x3() < 0;
        for (int i = 0; i + 2 < indices.length; i += mode == GltfConstants.GL_TRIANGLES ? 3 : 1) {
            int flip = mirrored != (mode == GltfConstants.GL_TRIANGLE_STRIP && i % 2 == 1) ? 1 : 0;
            for (int at : new int[] {mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : i, i + 1 + flip, i + 2 - flip}) {
                Mesh.requireVertex((int) indices[at], count);
                polygons.corner(firstVertex + (int) indices[at], uvs.length > 0 ? firstUv + (int) indices[at] : -1);
            }
            polygons.close();
        }
    }

    private Matrix4d place(NodeModel node) {
        return Objects.requireNonNull(places.get(node), "a joint is not in the scene");
    }

    private double[] skinned(double[] xyz, SkinModel skin, Map<String, AccessorModel> attributes) {
        double[] unbind = numbers(skin.getInverseBindMatrices());
        List<Matrix4d> joints = IntStream.range(0, skin.getJoints().size())
                .mapToObj(j -> (unbind.length > 0 ? new Matrix4d().set(unbind, 16 * j) : new Matrix4d())
                        .mulLocal(place(skin.getJoints().get(j))))
                .toList();
        double[] moved = new double[xyz.length];
        for (int set = 0; attributes.containsKey("JOINTS_" + set); set++) {
            double[] which = numbers(attributes.get("JOINTS_" + set));
            double[] shares = numbers(attributes.get("WEIGHTS_" + set));
            for (int i = 0; i < which.length; i++) {
                Vector3d point = joints.get((int) which[i]).transformPosition(Geometry.point(xyz, i / 4));
                Geometry.put(moved, i / 4, Geometry.point(moved, i / 4).fma(shares[i], point));
            }
        }
        return attributes.containsKey("JOINTS_0") ? moved : xyz;
    }

    /** None for an accessor that the file lacks. */
    static double[] numbers(@Nullable AccessorModel accessor) {
        if (accessor == null) return new double[0];
        AccessorData data = AccessorDatas.create(accessor);
        Capacity.requireCorners(data.getTotalNumComponents());
        int type = accessor.getComponentType();
        boolean signed = type == GltfConstants.GL_BYTE || type == GltfConstants.GL_SHORT;
        double unit = accessor.isNormalized()
                ? Math.scalb(1.0, 8 * accessor.getComponentSizeInBytes() - (signed ? 1 : 0)) - 1
                : 1;
        return IntStream.range(0, data.getTotalNumComponents())
                .mapToDouble(i -> number(data, i) / unit)
                .toArray();
    }

    private static double number(AccessorData data, int index) {
        if (data instanceof AccessorFloatData floats) return floats.get(index);
        if (data instanceof AccessorShortData shorts) return shorts.getInt(index);
        if (data instanceof AccessorByteData bytes) return bytes.getInt(index);
        return ((AccessorIntData) data).get(index);
    }
}
