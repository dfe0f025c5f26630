package org.muslin.file;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.muslin.material.Material;
import org.muslin.scene.Scene;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Edits a scene file's tree, so that all but the tuned values stay as their author wrote them. */
final class Tuning {
    private static final int LINE_WIDTH = 120;

    private final Yaml yaml;

    private Tuning() {
        LoaderOptions loading = new LoaderOptions().setProcessComments(true);
        // The text has been read once, and so is within the limits.
        loading.setCodePointLimit(Integer.MAX_VALUE);
        loading.setMaxAliasesForCollections(Integer.MAX_VALUE);
        loading.setMergeOnCompose(true);
        DumperOptions dumping = new DumperOptions();
        dumping.setProcessComments(true);
        dumping.setDefaultFlowStyle(DumperOptions.FlowStyle.FLOW);
        dumping.setDereferenceAliases(true);
        dumping.setWidth(LINE_WIDTH);
        dumping.setIndicatorIndent(2);
        dumping.setIndentWithIndicator(true);
        yaml = new Yaml(loading, dumping);
    }

    /** The text is that of the scene {@code before}. */
    static String apply(String text, Scene before, Scene after) {
        return new Tuning().edit(text, before, after);
    }

    private String edit(String text, Scene before, Scene after) {
        MappingNode root = (MappingNode) yaml.compose(new StringReader(text.replaceAll("[\\t\\x{a0}]", " ")));
        if (!after.gravity().equals(before.gravity())) {
            put(root, "gravity", yaml.represent(Spelling.vector(after.gravity())));
        }
        if (!after.air().equals(before.air())) {
            put(root, "air", yaml.represent(Spelling.air(after.air())));
        }
        if (after.contact().friction() != before.contact().friction()) {
            // A copy, since an object's own contact may be an alias of this one.
            List<NodeTuple> others = get(root, "contact")
                    .filter(MappingNode.class::isInstance)
                    .map(node -> ((MappingNode) node).getValue())
                    .orElse(List.of());
            MappingNode contact = new MappingNode(Tag.MAP, new ArrayList<>(others), DumperOptions.FlowStyle.FLOW);
            put(contact, "friction", yaml.represent(after.contact().friction()));
            put(root, "contact", contact);
        }
        for (int i = 0; i < before.cloths().size(); i++) {
            Material material = after.cloths().get(i).material();
            if (!material.equals(before.cloths().get(i).material())) {
                Node cloth = ((SequenceNode) get(root, "cloths").orElseThrow())
                        .getValue()
                        .get(i);
                put((MappingNode) cloth, "material", yaml.represent(Spelling.material(material)));
            }
        }
        StringWriter out = new StringWriter();
        yaml.serialize(root, out);
        return out.toString();
    }

    private static Optional<Node> get(MappingNode section, String key) {
        int at = indexOf(section, key);
        return at < 0
                ? Optional.empty()
                : Optional.of(section.getValue().get(at).getValueNode());
    }

    /** A new key goes after the first, which the comment at the top belongs to. */
    private void put(MappingNode section, String key, Node value) {
        List<NodeTuple> entries = new ArrayList<>(section.getValue());
        int at = indexOf(section, key);
        if (at < 0) {
            entries.add(Math.min(1, entries.size()), new NodeTuple(yaml.represent(key), value));
        } else {
            entries.set(at, new NodeTuple(entries.get(at).getKeyNode(), value));
        }
        section.setValue(entries);
    }

    private static int indexOf(MappingNode section, String key) {
        return section.getValue().stream()
                .map(entry -> entry.getKeyNode() instanceof ScalarNode name ? name.getValue() : "")
                .toList()
                .indexOf(key);
    }
}
