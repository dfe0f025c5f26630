package org.muslin;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.SurfacePoint;
import org.muslin.scene.Cloth;

/** A cloth in a simulation. */
public final class ClothObject extends SceneObject {
    private final Cloth cloth;
    private final int index;
    private final Timeline timeline;
    private final double[] masses;
    private final Fetched velocities;

    ClothObject(Cloth cloth, int index, Timeline timeline) {
        super(cloth.name(), cloth.mesh(), timeline);
        this.cloth = cloth;
        this.index = index;
        this.timeline = timeline;
        masses = timeline.engine().masses(index);
        velocities = new Fetched(timeline, cloth.mesh().vertexCount());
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

    /** The largest anywhere in the cloth now, in Pa. */
    public double peakStress() {
        return timeline.engine().peakStress(index);
    }

    @Override
    void fetchPositions(double[] xyz) {
        timeline.engine().positions(index, xyz);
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
