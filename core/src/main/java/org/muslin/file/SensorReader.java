package org.muslin.file;

import java.util.OptionalDouble;
import org.muslin.scene.Marker;
import org.muslin.scene.Sensor;

/** Reads the sensors of a scene file. */
final class SensorReader {
    private SensorReader() {}

    static Sensor read(Value value) {
        Section keys = value.section();
        return keys.apply(keys.build(() -> kind(keys)), "rate", (sensor, v) -> sensor.rate(v.number()));
    }

    private static Sensor kind(Section keys) {
        String name = keys.get("name").text();
        Value kind = keys.oneOf("probe", "contact", "pin", "energy");
        if (keys.has("contact")) {
            Section pair = kind.section();
            return new Sensor.ContactForce(
                    name,
                    pair.get("action").text(),
                    pair.get("base").text(),
                    keys.find("marker").map(SensorReader::marker),
                    keys.find("base_marker").map(SensorReader::marker),
                    OptionalDouble.empty());
        }
        keys.forbid("is for a contact sensor", "base_marker");
        if (keys.has("pin")) return keys.apply(Sensor.pin(name, kind.text()), "marker", (s, v) -> s.marker(marker(v)));
        keys.forbid("is for a contact or pin sensor", "marker");
        if (keys.has("probe")) {
            Section probe = kind.section();
            return new Sensor.Probe(
                    name, probe.get("object").text(), probe.get("at").vector());
        }
        // It takes no keys, and this refuses any.
        if (!kind.isScalar()) kind.section();
        else if (!kind.isBlank() && !kind.flag())
            throw kind.mistake("energy: false measures nothing. Remove the sensor.");
        return Sensor.energy(name);
    }

    private static Marker marker(Value value) {
        Section keys = value.section();
        return keys.build(() -> new Marker(
                BodyReader.vector(keys, "position"),
                BodyReader.vector(keys, "rotation"),
                keys.find("on").map(Value::text)));
    }
}
