package org.muslin;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.SurfacePoint;
import org.muslin.scene.Cloth;
import org.muslin.step.Fields;
import org.muslin.step.Hold;

/** A cloth in a simulation. */
public final class ClothObject extends SceneObject {
    private final Cloth cloth;
    private final int index;
    private final Timeline timeline;
    private final Fetched velocities;
    private double[] masses;

    ClothObject(Cloth cloth, int index, Timeline timeline) {
        super(cloth.name(), cloth.mesh(), timeline);
        this.cloth = cloth;
        this.index = index;
        this.timeline = timeline;
        weigh();
        velocities = new Fetched(timeline, cloth.mesh().vertexCount());
    }

    /** Call when the material has changed. */
    void weigh() {
        masses = timeline.engine().masses(index);
    }

    @Override
    public boolean isPlane() {
        return false;
    }

    @Override
    public boolean moves() {
        return true;
    }

    /** In kg. */
    public double mass() {
        return Arrays.stream(masses).sum();
    }

    @Override
    public Vector3dc centroid() {
        return meanByMass(current());
    }

    @Override
    public Vector3dc velocity() {
        return meanByMass(currentVelocities());
    }

    /** The xyz velocity of each vertex, in m/s. */
    public void velocities(double[] xyz) {
        System.arraycopy(currentVelocities(), 0, xyz, 0, 3 * vertexCount());
    }

    /** Gives each vertex but the pinned ones an xyz velocity, in m/s. */
    public void setVelocities(double[] xyz) {
        requireRoom(xyz, 3);
        Arrays.stream(xyz, 0, 3 * vertexCount()).forEach(speed -> Require.finite("a velocity", speed));
        timeline.setVelocities(index, xyz);
    }

    /** Gives them all the same one. */
    public void velocity(double x, double y, double z) {
        double[] xyz = new double[3 * vertexCount()];
        Arrays.setAll(xyz, i -> i % 3 == 0 ? x : i % 3 == 1 ? y : z);
        setVelocities(xyz);
    }

    /** Fills in a field's value at each vertex, or NaN where it has none. */
    public void read(Field field, double[] values) {
        requireRoom(values, 1);
        Fields fields = timeline.engine().fields();
        switch (field) {
            case STRAIN -> fields.strains(index, values);
            case CONTACT_FORCE -> {
                double[] xyz = new double[3 * vertexCount()];
                contactForces(xyz);
                for (int v = 0; v < vertexCount(); v++)
                    values[v] = Geometry.point(xyz, v).length();
            }
            case SOLVER_ERROR -> fields.errors(index, values);
            case COLOUR -> fields.colours(index, values);
        }
    }

    /** The xyz contact force on each vertex at the end of the last step, in N. */
    public void contactForces(double[] xyz) {
        requireRoom(xyz, 3);
        timeline.engine().gauges().contactForces(index, xyz);
    }

    private void requireRoom(double[] values, int width) {
        if (values.length < width * vertexCount()) {
            throw new IllegalArgumentException(
                    "The array has " + values.length + " numbers, and needs " + width * vertexCount() + ".");
        }
    }

    /** Holds the nearest vertex that has mass. */
    @Override
    Grab grab(Vector3dc place) {
        double[] xyz = current();
        int vertex = IntStream.range(0, vertexCount())
                .filter(v -> masses[v] > 0)
                .boxed()
                .min(Comparator.comparingDouble(v -> Geometry.point(xyz, v).distance(place)))
                .orElseThrow();
        Hold hold = new Hold(index, vertex, Geometry.point(xyz, vertex));
        timeline.hold(hold);
        return new ClothGrab(timeline, hold);
    }

    @Override
    public double maxSpeed() {
        double[] v = currentVelocities();
        double fastest = 0;
        for (int i = 0; i < v.length; i += 3) {
            fastest = Math.max(fastest, Vector3d.length(v[i], v[i + 1], v[i + 2]));
        }
        return fastest;
    }

    /** The largest anywhere in the cloth now, as a share. */
    public double peakStrain() {
        return timeline.engine().peakStrain(index);
    }

    /** The same along the warp or the weft. A weave's peak strain is mostly shear. */
    public double peakYarnStrain() {
        return timeline.engine().peakYarnStrain(index);
    }

    /** The greatest equivalent plastic strain so far, at any depth. It is zero while nothing has yielded. */
    public double peakPlasticStrain() {
        return timeline.engine().peakPlasticStrain(index);
    }

    /** The largest anywhere in the cloth now, in Pa. */
    public double peakStress() {
        return timeline.engine().peakStress(index);
    }

    @Override
    void fetchPositions(double[] xyz) {
        timeline.positions(index, xyz);
    }

    @Override
    Probe probe(String name, Vector3dc at) {
        double[] start = cloth.startPositions();
        SurfacePoint point = SurfacePoint.nearest(start, cloth.mesh().triangles(), at);
        return new Probe(name, point.in(current()), () -> point.in(current()));
    }

    private double[] currentVelocities() {
        return velocities.get(this, (self, xyz) -> self.timeline.engine().velocities(self.index, xyz));
    }

    private Vector3dc meanByMass(double[] xyz) {
        Vector3d sum = new Vector3d();
        for (int v = 0; v < masses.length; v++) {
            sum.add(masses[v] * xyz[3 * v], masses[v] * xyz[3 * v + 1], masses[v] * xyz[3 * v + 2]);
        }
        return sum.div(mass());
    }
}
