package org.muslin.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A JSON Schema of scene files, for editors, printed from the forms that the reader uses. It knows keys and types. What
 * depends on several values, such as one shape an object, is left to the reader.
 */
public final class SceneSchema {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private SceneSchema() {}

    public static String text() {
        ObjectNode root = JSON.objectNode()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "Muslin scene")
                .put("description", "Units are SI, angles are degrees, and z is up.");
        root.setAll(of(SceneForm.SCENE));
        // To some YAML parsers 3e9 is text, and so is a number in quotes.
        ObjectNode definitions = root.putObject("definitions");
        typed(definitions.putObject("number"), "number", "string").put("pattern", "^" + Value.NUMBER_SPELLING + "$");
        typed(definitions.putObject("integer"), "integer", "string").put("pattern", "^" + Value.NUMBER_SPELLING + "$");
        typed(definitions.putObject("flag"), "boolean", "string").put("pattern", anyCase(Value.FLAG_WORDS));
        return root.toPrettyString().replace("\r", "") + "\n";
    }

    private static ObjectNode of(Form form) {
        ObjectNode schema = JSON.objectNode();
        if (form instanceof Form.Keys keys) return of(keys);
        if (form instanceof Form.Items items) {
            if (items.size() == 0) typed(schema, "array", "null");
            else schema.put("type", "array").put("minItems", items.size()).put("maxItems", items.size());
            return schema.set("items", of(items.item()));
        }
        if (form instanceof Form.Choice choice) {
            choice.words().forEach(schema.putArray("examples")::add);
            return schema.put("type", "string").put("pattern", anyCase(choice.words()));
        }
        if (form instanceof Form.Either either) {
            either.forms().stream().map(SceneSchema::of).forEach(schema.putArray("anyOf")::add);
            return schema;
        }
        if (form == Form.TEXT || form == Form.FILE) return typed(schema, "string", "number", "boolean");
        // In draft 7 a reference hides what stands beside it, such as a description.
        schema.putArray("allOf")
                .addObject()
                .put("$ref", "#/definitions/" + form.toString().toLowerCase(Locale.ROOT));
        return schema;
    }

    private static ObjectNode of(Form.Keys keys) {
        ObjectNode schema = JSON.objectNode();
        List<String> required = keys.keys().stream()
                .filter(Form.Key::required)
                .map(Form.Key::name)
                .toList();
        if (required.isEmpty()) typed(schema, "object", "null");
        else required.forEach(schema.put("type", "object").putArray("required")::add);
        ObjectNode properties = schema.put("additionalProperties", false).putObject("properties");
        for (Form.Key key : keys.keys()) {
            properties.putObject(key.name()).put("description", key.meaning()).setAll(of(key.form()));
        }
        return schema;
    }

    private static ObjectNode typed(ObjectNode schema, String... types) {
        ArrayNode list = schema.putArray("type");
        List.of(types).forEach(list::add);
        return schema;
    }

    /** A schema's patterns take no flags. */
    private static String anyCase(List<String> words) {
        return words.stream()
                .map(word -> word.chars()
                        .mapToObj(c -> "[" + Character.toString(c) + Character.toString(Character.toUpperCase(c)) + "]")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("|", "^(", ")$"));
    }
}
