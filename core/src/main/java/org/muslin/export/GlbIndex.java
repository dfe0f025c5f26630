package org.muslin.export;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.muslin.export.GlbLayout.View;

/** A GLB's JSON chunk. The parts of it that grow with the frames are streamed. */
final class GlbIndex {
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_INT = 5125;

    /** Looks up {@link GlbPart#bounds}. */
    interface Boxes {
        ByteBuffer of(GlbPart part, long key) throws IOException;
    }

    private final Writer out;
    private final Boxes boxes;
    private final int keys;
    private final List<String> accessors = new ArrayList<>();
    private final List<String> nodes = new ArrayList<>();
    private final List<String> primitives = new ArrayList<>();
    private final List<String> materials = new ArrayList<>();
    private final List<String> images = new ArrayList<>();
    private final List<String> textures = new ArrayList<>();
    private final List<String> samplers = new ArrayList<>();
    private final List<String> channels = new ArrayList<>();

    GlbIndex(Writer out, int keys, Boxes boxes) {
        this.out = out;
        this.keys = keys;
        this.boxes = boxes;
    }

    void write(List<GlbPart> parts, GlbLayout layout, View times, float lastTime, View weights) throws IOException {
        // Every channel has the same times, which are accessor 0, and every morphing one the same weights.
        if (times.length() > 0) {
            add(accessors, accessor(times, 0, "SCALAR", keys, ",'min':[0],'max':[" + exact(lastTime) + "]"));
        }
        int blend = weights.length() > 0 ? add(accessors, accessor(weights, 0, "SCALAR", (long) keys * keys, "")) : -1;
        for (GlbPart part : parts) {
            describe(part, blend);
        }
        List<String> all =
                IntStream.range(0, nodes.size()).mapToObj(String::valueOf).toList();
        out.write(json("{'asset':{'version':'2.0','generator':'Muslin'},'scene':0,"));
        out.write(json(
                "'scenes':[{'nodes':[%s]}],'buffers':[{'byteLength':%d}]", String.join(",", all), layout.length()));
        list("nodes", nodes);
        list("materials", materials);
        list("images", images);
        list("textures", textures);
        list(
                "bufferViews",
                layout.views.stream()
                        .map(v ->
                                json("{'buffer':0,'byteOffset':%d,'byteLength':%d%s}", v.offset(), v.length(), v.use()))
                        .toList());
        if (!channels.isEmpty()) {
            out.write(json(",'animations':[{'name':'simulation'"));
            list("samplers", samplers);
            list("channels", channels);
            out.write("}]");
        }
        meshes(parts);
        accessors(parts);
        out.write("}");
    }

    private void describe(GlbPart part, int blend) throws IOException {
        int count = part.mesh.vertexCount();
        int node = nodes.size();
        nodes.add(json(
                "{'name':'%s','mesh':%d,'translation':[%s,%s,%s]}",
                name(part), node, part.origin.x(), part.origin.z(), 0 - part.origin.y()));
        String attributes = json(
                "'POSITION':%d,'NORMAL':%d",
                add(accessors, accessor(part.positions, 0, "VEC3", count, bounds(part, -1))),
                add(accessors, accessor(part.normals, 0, "VEC3", count, "")));
        if (part.uvs.length() > 0) {
            attributes += json(",'TEXCOORD_0':%d", add(accessors, accessor(part.uvs, 0, "VEC2", count, "")));
        }
        String corners = json(
                "{'bufferView':%d,'componentType':%d,'type':'SCALAR','count':%d}",
                part.indices.index(), UNSIGNED_INT, part.mesh.triangles().length);
        primitives.add(json("'attributes':{%s},'indices':%d,'material':%d", attributes, add(accessors, corners), node));
        materials.add(json(
                "{'name':'%s','doubleSided':true,'pbrMetallicRoughness':{%s,'metallicFactor':0,'roughnessFactor':%s}}",
                name(part), colour(part), part.figure.kind() == Figure.Kind.CLOTH ? 0.9 : 0.6));
        if (part.deforms) {
            animate(node, "weights", blend);
        } else if (part.rigid) {
            animate(node, "translation", add(accessors, accessor(part.places, 0, "VEC3", keys, "")));
            animate(node, "rotation", add(accessors, accessor(part.turns, 0, "VEC4", keys, "")));
        }
    }

    private String colour(GlbPart part) {
        if (part.imageType.isEmpty()) {
            Figure.Look look = part.figure.look();
            return json(
                    "'baseColorFactor':[%.4f,%.4f,%.4f,1]",
                    look.reflectance(0), look.reflectance(1), look.reflectance(2));
        }
        int image = add(images, json("{'bufferView':%d,'mimeType':'%s'}", part.image.index(), part.imageType));
        return json("'baseColorTexture':{'index':%d}", add(textures, json("{'source':%d}", image)));
    }

    private void animate(int node, String path, int output) {
        int sampler = add(samplers, json("{'input':0,'output':%d}", output));
        channels.add(json("{'sampler':%d,'target':{'node':%d,'path':'%s'}}", sampler, node, path));
    }

    /** The targets' accessors follow all others, two for each key of each part that deforms. */
    private void meshes(List<GlbPart> parts) throws IOException {
        long next = accessors.size();
        for (int i = 0; i < parts.size(); i++) {
            GlbPart part = parts.get(i);
            out.write(i == 0 ? json(",'meshes':[") : ",");
            out.write(json("{'name':'%s','primitives':[{%s", name(part), primitives.get(i)));
            for (int key = 0; part.deforms && key < keys; key++, next += 2) {
                out.write(key == 0 ? json(",'targets':[") : ",");
                out.write(json("{'POSITION':%d,'NORMAL':%d}", next, next + 1));
            }
            out.write(part.deforms ? "]}]}" : "}]}");
        }
        out.write("]");
    }

    private void accessors(List<GlbPart> parts) throws IOException {
        out.write(json(",'accessors':[%s", String.join(",", accessors)));
        for (GlbPart part : parts) {
            int count = part.mesh.vertexCount();
            long bytes = part.positions.length();
            for (long key = 0; part.deforms && key < keys; key++) {
                out.write("," + accessor(part.targets, 2 * key * bytes, "VEC3", count, bounds(part, key)));
                out.write("," + accessor(part.targets, (2 * key + 1) * bytes, "VEC3", count, ""));
            }
        }
        out.write("]");
    }

    private String bounds(GlbPart part, long key) throws IOException {
        ByteBuffer box = boxes.of(part, key);
        Object[] six = IntStream.range(0, 6)
                .mapToObj(i -> exact(box.getFloat(Float.BYTES * i)))
                .toArray();
        return json(",'min':[%s,%s,%s],'max':[%s,%s,%s]", six);
    }

    /** Always as wide, so that the chunk's length is known before the numbers are. Nine digits pin a float. */
    private static String exact(float value) {
        return String.format(Locale.ROOT, "% .8e", value);
    }

    private static String accessor(View view, long offset, String type, long count, String more) {
        return json(
                "{'bufferView':%d,'byteOffset':%d,'componentType':%d,'type':'%s','count':%d" + more + "}",
                view.index(),
                offset,
                FLOAT,
                type,
                count);
    }

    /** glTF allows no empty list. */
    private void list(String key, List<String> items) throws IOException {
        if (!items.isEmpty()) {
            out.write(json(",'%s':[%s]", key, String.join(",", items)));
        }
    }

    private static int add(List<String> items, String item) {
        items.add(item);
        return items.size() - 1;
    }

    private static String name(GlbPart part) {
        return new String(JsonStringEncoder.getInstance().quoteAsString(part.figure.name()));
    }

    /** Single quotes in the pattern, though not in the values, stand for double ones. */
    private static String json(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern.replace('\'', '"'), values);
    }
}
