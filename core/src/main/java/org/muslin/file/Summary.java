package org.muslin.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.joml.Vector3dc;
import org.muslin.ClothObject;
import org.muslin.Health;
import org.muslin.SceneObject;
import org.muslin.Simulation;
import org.muslin.check.Finding.Kind;
import org.muslin.mesh.Bounds;

/** Writes {@code summary.json}. JSON has no word for a number that isn't finite, so that is null. */
final class Summary {
    private final JsonGenerator json;

    private Summary(JsonGenerator json) {
        this.json = json;
    }

    static void write(Path file, Simulation simulation, double stepSeconds) throws IOException {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW))) {
            new Summary(json.useDefaultPrettyPrinter()).run(simulation, stepSeconds);
            json.writeRaw('\n');
        }
    }

    private void run(Simulation simulation, double stepSeconds) throws IOException {
        Health health = simulation.health();
        json.writeStartObject();
        json.writeBooleanField("healthy", health.healthy());
        sentences("problems", health.messages());
        sentences("warnings", simulation.check().messages(Kind.NO_EFFECT, Kind.WARNING));
        json.writeStringField("device", simulation.device());
        json.writeStringField("device_name", simulation.deviceName());
        json.writeStringField("device_reason", simulation.deviceReason());
        json.writeNumberField("frames", simulation.frame());
        field("frame_rate", simulation.scene().frameRate());
        field("time", simulation.time());
        field("step_seconds", stepSeconds);
        json.writeObjectFieldStart("objects");
        for (SceneObject object : simulation.objects()) {
            object(object);
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private void object(SceneObject object) throws IOException {
        json.writeObjectFieldStart(object.name());
        json.writeFieldName("centroid");
        vector(object.centroid());
        json.writeFieldName("velocity");
        vector(object.velocity());
        field("max_speed", object.maxSpeed());
        if (!object.isPlane()) {
            Bounds bounds = object.bounds();
            json.writeArrayFieldStart("bounds");
            vector(bounds.min());
            vector(bounds.max());
            json.writeEndArray();
        }
        json.writeBooleanField("at_rest", object.atRest());
        if (object instanceof ClothObject cloth) {
            field("peak_strain", cloth.peakStrain());
            field("peak_stress", cloth.peakStress());
        }
        json.writeEndObject();
    }

    private void sentences(String name, List<String> sentences) throws IOException {
        json.writeFieldName(name);
        json.writeArray(sentences.toArray(String[]::new), 0, sentences.size());
    }

    private void vector(Vector3dc vector) throws IOException {
        json.writeStartArray();
        for (int axis = 0; axis < 3; axis++) {
            number(vector.get(axis));
        }
        json.writeEndArray();
    }

    private void field(String name, double value) throws IOException {
        json.writeFieldName(name);
        number(value);
    }

    private void number(double value) throws IOException {
        if (Double.isFinite(value)) {
            json.writeNumber(value);
        } else {
            json.writeNull();
        }
    }
}
