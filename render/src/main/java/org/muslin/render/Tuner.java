package org.muslin.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.material.Library;
import org.muslin.material.Material;
import org.muslin.scene.Air;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/**
 * The panel's controls for a scene's materials, friction, gravity and wind. It keeps their values itself, so they
 * follow the mouse even while the simulation is busy with a frame.
 */
final class Tuner {
    private static final double MOST_FRICTION = 1.5;
    /** In m/s2 and m/s. */
    private static final double MOST_GRAVITY = 20;

    private static final double MOST_WIND = 20;

    /** The scene as it was loaded. */
    final Scene loaded;

    private final Live live;
    private final List<Material> materials = new ArrayList<>();
    private final Vector3dc down;
    private int cloth;
    private double friction;
    private double gravity;
    private double wind;
    private double heading;

    Tuner(Live live, Scene loaded) {
        this.live = live;
        this.loaded = loaded;
        loaded.cloths().forEach(each -> materials.add(each.material()));
        friction = loaded.contact().friction();
        gravity = loaded.gravity().length();
        down = gravity > 0 ? new Vector3d(loaded.gravity()).div(gravity) : new Vector3d(0, 0, -1);
        Vector3dc blowing = loaded.air().wind();
        wind = Math.hypot(blowing.x(), blowing.y());
        heading = (Math.toDegrees(Math.atan2(blowing.y(), blowing.x())) + 360) % 360;
    }

    void draw(Widgets widgets) {
        if (!materials.isEmpty()) {
            materials(widgets);
        }
        widgets.heading("Surroundings");
        widgets.slider("Friction", format("%.2f", friction), friction / MOST_FRICTION, share -> {
            friction = snap(share * MOST_FRICTION, 100);
            // This rebuilds the model, which is too slow to follow the mouse.
            double chosen = friction;
            if (widgets.released()) {
                live.change("friction", simulation -> simulation.friction(chosen));
            }
        });
        widgets.slider("Gravity", format("%.2f m/s²", gravity), gravity / MOST_GRAVITY, share -> {
            gravity = snap(share * MOST_GRAVITY, 10);
            Vector3dc pull = new Vector3d(down).mul(gravity);
            live.change("gravity", simulation -> simulation.gravity(pull.x(), pull.y(), pull.z()));
        });
        widgets.slider("Wind", format("%.1f m/s", wind), wind / MOST_WIND, share -> {
            wind = snap(share * MOST_WIND, 10);
            blow();
        });
        widgets.slider("Toward", format("%.0f° from x", heading), heading / 360, share -> {
            heading = snap(share * 360, 0.2);
            blow();
        });
    }

    private void materials(Widgets widgets) {
        widgets.heading("Material");
        if (materials.size() > 1) {
            widgets.choice(loaded.cloths().stream().map(Cloth::name).toList(), cloth, picked -> cloth = picked);
            widgets.top += Widgets.ROW / 4;
        }
        Cloth tuned = loaded.cloths().get(cloth);
        List<Library.Entry> offered = new ArrayList<>(Library.entries());
        if (offered.stream().noneMatch(entry -> entry.material().equals(tuned.material()))) {
            offered.add(0, new Library.Entry("its own", tuned.material(), ""));
        }
        int current = offered.stream().map(Library.Entry::material).toList().indexOf(materials.get(cloth));
        widgets.choice(offered.stream().map(Library.Entry::name).toList(), current, picked -> {
            Material material = offered.get(picked).material();
            materials.set(cloth, material);
            live.change("material of " + tuned.name(), simulation -> simulation.material(tuned.name(), material));
        });
    }

    /** Wind in a vacuum brings air with it. */
    private void blow() {
        Air around = loaded.air().density() > 0 || wind == 0 ? loaded.air() : Air.STILL;
        Air air = around.wind(
                snap(wind * Math.cos(Math.toRadians(heading)), 1000),
                snap(wind * Math.sin(Math.toRadians(heading)), 1000),
                around.wind().z());
        live.change("air", simulation -> simulation.air(air));
    }

    /** To a whole number of parts of 1, so that a saved scene has short numbers. */
    private static double snap(double value, double parts) {
        return Math.round(value * parts) / parts;
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
