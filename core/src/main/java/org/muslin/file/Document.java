package org.muslin.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.function.Function;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.input.Words;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A scene file as a tree of values, within the limits on its size. */
final class Document {
    private static final int MAX_BYTES = 16_000_000;
    /** What the tree of a list of single digits takes, with room to spare. */
    private static final int HEAP_FOR_A_BYTE = 250;

    private static final int MAX_ALIASES = 1000;
    private static final int MAX_DEPTH = 50;
    /** Counting an alias as what it stands for. */
    private static final int MAX_VALUES = 5_000_000;

    private final Path file;
    private int values;

    private Document(Path file) {
        this.file = file;
    }

    static String text(Path file) {
        long maxBytes = Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / HEAP_FOR_A_BYTE);
        try (InputStream in = InputFile.open(file, maxBytes)) {
            StringWriter text = new StringWriter();
            new UnicodeReader(in).transferTo(text);
            return text.toString();
        } catch (CharacterCodingException e) {
            throw new InputException(file + " is not UTF-8 text. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }

    /** Gives a reader the top of the tree, and puts the file's name before its complaints. */
    static <T> T read(String text, Path file, Function<Value, T> reader) {
        // Text copied from a web page has no-break spaces, and JSON may be indented with tabs. YAML takes neither.
        String spaced = text.replace('\u00a0', ' ');
        Node root = compose(spaced.stripLeading().startsWith("{") ? spaced.replace('\t', ' ') : spaced, file);
        new Document(file).measure(root, 0);
        try {
            return reader.apply(new Value(root, Value.lineOf(root), "", "the scene", SceneForm.SCENE));
        } catch (Value.Mistake e) {
            throw new InputException(file + ":" + e.getMessage(), e);
        }
    }

    /** The bare tree keeps every value's line and spelling, and constructs no Java object. */
    private static Node compose(String text, Path file) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MAX_BYTES);
        options.setMaxAliasesForCollections(MAX_ALIASES);
        options.setNestingDepthLimit(MAX_DEPTH);
        options.setMergeOnCompose(true);
        try {
            Node root = new Yaml(options).compose(new StringReader(text));
            if (root == null) {
                throw new InputException(file + " is empty. A scene needs a duration and some cloths.");
            }
            return root;
        } catch (MarkedYAMLException e) {
            String context = e.getContext() == null || e.getContextMark() == null
                    ? ""
                    : " (" + e.getContext() + " from line "
                            + (e.getContextMark().getLine() + 1) + ")";
            String problem = (e.getProblem() + context).replaceAll("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
            String advice = problem.contains("escape") ? " Write a Windows path with /, or in single quotes." : "";
            throw new InputException(
                    file + ":" + (e.getProblemMark().getLine() + 1) + ": not valid YAML: " + problem + "." + advice, e);
        } catch (YAMLException e) {
            throw new InputException(file + " can't be read as YAML: " + Words.reason(e) + ".", e);
        }
    }

    /** A few aliases of aliases can stand for billions of values, or for themselves. */
    private void measure(Node node, int depth) {
        if (++values > MAX_VALUES || depth > MAX_DEPTH) {
            throw new InputException(
                    file + ":" + Value.lineOf(node) + ": with its aliases written out, the scene is past the limit of "
                            + (depth > MAX_DEPTH ? MAX_DEPTH + " levels of nesting." : MAX_VALUES + " values."));
        }
        if (node instanceof SequenceNode sequence) {
            sequence.getValue().forEach(item -> measure(item, depth + 1));
        } else if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) measure(entry.getValueNode(), depth + 1);
        }
    }
}
