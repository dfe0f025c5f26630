package org.muslin.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.input.Words;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.nodes.Node;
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

    private Document() {}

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
        options.setMergeOnCompose(true);
        try {
            measure(new Yaml(options).parse(new StringReader(text)), file);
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

    /** Aliases of aliases can stand for billions of values, and the library would merge one into itself for ever. */
    private static void measure(Iterable<Event> events, Path file) {
        record Open(@Nullable String anchor, long valuesBefore) {}
        Deque<Open> open = new ArrayDeque<>();
        Map<String, Long> sizes = new HashMap<>();
        long values = 0;
        for (Event event : events) {
            if (event instanceof CollectionStartEvent start) {
                open.push(new Open(start.getAnchor(), values++));
                sizes.put(start.getAnchor(), Long.MAX_VALUE / 2);
            } else if (event instanceof CollectionEndEvent) {
                Open closed = open.pop();
                sizes.put(closed.anchor, values - closed.valuesBefore);
            } else {
                values += event instanceof AliasEvent alias ? sizes.getOrDefault(alias.getAnchor(), 1L) : 1;
            }
            if (values > MAX_VALUES || open.size() > MAX_DEPTH) {
                throw new InputException(
                        file + ":" + (event.getStartMark().getLine() + 1) + ": the scene is past the limit of "
                                + (values > MAX_VALUES
                                        ? MAX_VALUES + " values, once its aliases are written out."
                                        : MAX_DEPTH + " levels of nesting."));
            }
        }
    }
}
