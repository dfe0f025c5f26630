package org.muslin.file;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3dc;
import org.muslin.mesh.Frames;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Damping;
import org.muslin.scene.Load;
import org.muslin.scene.Motion;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Selection;
import org.muslin.scene.Shape;

/** Reads the cloths and bodies of a scene file. */
final class ObjectReader {

    private final Path sceneFile;

    ObjectReader(Path sceneFile) {
        this.sceneFile = sceneFile;
    }

    Cloth cloth(Value value, Scene scene) {
        Section keys = value.section();
        Cloth cloth = Cloth.of(keys.get("name").text(), sheet(keys.oneOf("grid", "disc", "mesh")));
        if (keys.has("mesh")) {
            Section mesh = keys.get("mesh").section();
            if (mesh.has("rest")) {
                keys.forbid("is given in mesh too. Remove one of the two", "rest");
            }
            cloth = mesh.apply(cloth, "rest", (c, v) -> c.rest(path(v)));
        }
        cloth = keys.apply(cloth, "rest", (c, v) -> c.rest(path(v)));
        cloth = keys.apply(cloth, "material", (c, v) -> c.material(MaterialReader.read(v)));
        cloth = keys.applyVector(cloth, "position", Cloth::position);
        cloth = keys.applyVector(cloth, "rotation", Cloth::rotation);
        cloth = keys.applyVector(cloth, "velocity", Cloth::velocity);
        cloth = keys.applyVector(cloth, "warp", Cloth::warp);
        cloth = keys.apply(cloth, "warp_angle", (c, v) -> c.warpAngle(v.number()));
        cloth = keys.apply(cloth, "damping", (c, v) -> c.damping(BodyReader.damping(v, Damping.NONE)));
        cloth = keys.apply(cloth, "contact", (c, v) -> c.contact(BodyReader.contact(v, scene.contact())));
        cloth = keys.apply(cloth, "self_contact", (c, v) -> c.selfContact(v.flag()));
        cloth = keys.apply(cloth, "sew_loose_edges", (c, v) -> c.sewLooseEdges(v.flag()));
        cloth = keys.applyEach(cloth, "pins", "", (c, v) -> c.pin(pin(v, scene)));
        return keys.applyEach(cloth, "loads", "", (c, v) -> c.load(load(v)));
    }

    Body body(Value value, Scene scene) {
        Section keys = value.section();
        Value shape = keys.oneOf("plane", "sphere", "box", "cylinder", "capsule", "mesh");
        boolean plays = keys.has("mesh") && !keys.has("animation") && !keys.has("mass") && !keys.has("material");
        Body body = Body.of(keys.get("name").text(), shape(shape, plays ? Mesh::readStart : Mesh::read));
        body = plays ? played(body, shape.section().get("file"), scene) : body;
        body = keys.applyVector(body, "position", Body::position);
        body = keys.applyVector(body, "rotation", Body::rotation);
        body = keys.apply(body, "contact", (b, v) -> b.contact(BodyReader.contact(v, scene.contact())));
        body = keys.apply(body, "animation", (b, v) -> animated(b, v.section(), scene));
        return BodyReader.dynamics(body.motion(motion(keys)), keys, scene);
    }

    /** With the animation in its mesh's own file, if there is one. */
    private Body played(Body body, Value file, Scene scene) {
        Frames frames = file.build(() -> Frames.played(path(file), body.shape().mesh(), scene.frameRate()));
        return frames.shapes().size() > 1 ? body.animation(frames.shapes(), scene.frameRate()) : body;
    }

    private Body animated(Body body, Section keys, Scene scene) {
        return keys.build(() -> body.animation(path(keys.get("file")), keys.number("frame_rate", scene.frameRate())));
    }

    private Mesh sheet(Value value) {
        return switch (value.key()) {
            case "grid" -> grid(value.section());
            case "disc" -> {
                Section keys = value.section();
                yield keys.build(() -> Mesh.disc(keys.number("radius"), keys.number("cell")));
            }
            default -> mesh(value.section(), Mesh::read);
        };
    }

    private static Mesh grid(Section keys) {
        List<Double> size = keys.get("size").list(2, Value::number);
        Value fineness = keys.oneOf("cell", "vertices");
        if (keys.has("cell")) {
            return keys.build(() -> Mesh.grid(size.get(0), size.get(1), fineness.number()));
        }
        List<Integer> vertices = fineness.list(2, Value::integer);
        return keys.build(() -> Mesh.grid(size.get(0), size.get(1), vertices.get(0), vertices.get(1)));
    }

    private Mesh mesh(Section keys, Function<Path, Mesh> reader) {
        Value file = keys.get("file");
        Mesh mesh = file.build(() -> reader.apply(path(file)));
        mesh = keys.apply(mesh, "group", (m, v) -> m.group(v.text()));
        mesh = keys.apply(mesh, "weld", (m, v) -> v.flag() ? m.weld() : m.unweld());
        mesh = keys.apply(mesh, "scale", (m, v) -> m.scale(v.number()));
        return keys.apply(mesh, "up", (m, v) -> v.choice().equals("y") ? m.yUp() : m);
    }

    private Path path(Value file) {
        return file.path(sceneFile);
    }

    private Shape shape(Value value, Function<Path, Mesh> reader) {
        if (value.key().equals("mesh")) {
            return new Shape.Surface(mesh(value.section(), reader));
        }
        Section keys = value.section();
        return keys.build(() -> switch (value.key()) {
            case "plane" -> new Shape.Plane();
            case "sphere" -> new Shape.Sphere(keys.number("radius"));
            case "box" -> new Shape.Box(keys.get("size").vector());
            case "cylinder" -> new Shape.Cylinder(keys.number("radius"), keys.number("length"));
            default -> new Shape.Capsule(keys.number("radius"), keys.number("length"));
        });
    }

    static Pin pin(Value value, Scene scene) {
        Section keys = value.section();
        Pin pin = Pin.of(selection(keys)).motion(motion(keys));
        pin = keys.apply(pin, "name", (p, v) -> p.name(v.text()));
        pin = keys.apply(pin, "follow", (p, v) -> p.follow(scene.body(v.text()).name()));
        return keys.apply(pin, "clamp", (p, v) -> p.clamp(v.flag()));
    }

    private static Load load(Value value) {
        Section keys = value.section();
        Value size = keys.oneOf("force", "pressure");
        double ramp = keys.number("ramp", 0);
        if (keys.has("force")) {
            return keys.build(() -> new Load.Force(selection(keys), size.vector(), ramp));
        }
        boolean partial = keys.has("vertices") || keys.has("box") || keys.has("group");
        return keys.build(() -> new Load.Pressure(partial ? selection(keys) : Selection.all(), size.number(), ramp));
    }

    static Selection selection(Section keys) {
        Value value = keys.oneOf("vertices", "box", "group");
        return switch (value.key()) {
            case "vertices" ->
                new Selection.Vertices(value.list().stream().map(Value::integer).toList());
            case "box" -> {
                List<Vector3dc> corners = value.list(2, Value::vector);
                yield new Selection.Box(corners.get(0), corners.get(1));
            }
            default -> Selection.group(value.text());
        };
    }

    private static Motion motion(Section owner) {
        return owner.applyEach(Motion.NONE, "motion", "", (motion, value) -> {
            Section keys = value.section();
            return motion.key(
                    keys.number("time"),
                    keys.find("move").map(Value::vector).orElse(null),
                    keys.find("turn").map(Value::vector).orElse(null));
        });
    }
}
