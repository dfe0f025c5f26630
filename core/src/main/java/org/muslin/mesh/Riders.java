package org.muslin.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/** The vertices that a repair took out of the triangles. Each keeps its place in the frame of a triangle beside it. */
public final class Riders {
    static final Riders NONE = new Riders(List.of());

    /** The most vertices that a chain of hosts is followed through. */
    private static final int LONGEST_CHAIN = 100;

    /** It is at the host plus multiples of two sides from there, and of a normal that is as long as a side. */
    private record Rider(int vertex, int host, int second, int third, Vector3d place) {}

    private final List<Rider> riders;
    private final int[] vertices;

    private Riders(List<Rider> riders) {
        this.riders = riders;
        vertices = riders.stream().mapToInt(Rider::vertex).toArray();
    }

    /** The hosts are neighbours, or -1. A vertex that no chain of them joins to a triangle rides on nothing. */
    static Riders of(double[] xyz, int[] triangles, int[] hosts) {
        Incidence incidence = new Incidence(triangles, hosts.length);
        return new Riders(IntStream.range(0, hosts.length)
                .filter(vertex -> incidence.count(vertex) == 0)
                .boxed()
                .flatMap(vertex -> IntStream.iterate(vertex, v -> v >= 0, v -> hosts[v])
                        .limit(LONGEST_CHAIN)
                        .filter(host -> incidence.count(host) > 0)
                        .limit(1)
                        .mapToObj(host -> rider(xyz, vertex, host, Topology.select(triangles, incidence.at(host)))))
                .toList());
    }

    private static Rider rider(double[] xyz, int vertex, int host, int[] fan) {
        SurfacePoint nearest = SurfacePoint.nearest(xyz, fan, Geometry.point(xyz, vertex));
        int[] others = IntStream.of(nearest.a(), nearest.b(), nearest.c())
                .filter(v -> v != host)
                .toArray();
        Vector3d origin = Geometry.point(xyz, host);
        Vector3d first = Geometry.point(xyz, others[0]).sub(origin);
        Vector3d second = Geometry.point(xyz, others[1]).sub(origin);
        Vector3d normal = new Vector3d(first).cross(second);
        Matrix3d frame = new Matrix3d(first, second, normal.div(Math.sqrt(normal.length())));
        Vector3d place = frame.invert().transform(Geometry.point(xyz, vertex).sub(origin));
        return new Rider(vertex, host, others[0], others[1], place.isFinite() ? place : place.zero());
    }

    public int count() {
        return vertices.length;
    }

    /** The vertex that stands in for one in a pin or a load: itself, unless it rides. */
    public int host(int vertex) {
        int index = Arrays.binarySearch(vertices, vertex);
        return index < 0 ? vertex : riders.get(index).host;
    }

    /** Sets the riders' xyz from those of the other vertices. It allocates nothing. */
    public void place(double[] xyz) {
        for (int i = 0; i < vertices.length; i++) follow(riders.get(i), xyz, riders.get(i).place.z);
    }

    /** The same for velocities or normals, to first order. */
    public void blend(double[] xyz) {
        for (int i = 0; i < vertices.length; i++) follow(riders.get(i), xyz, 0);
    }

    private static void follow(Rider rider, double[] p, double lift) {
        int a = 3 * rider.host;
        int b = 3 * rider.second;
        int c = 3 * rider.third;
        double area = Vector3d.length(
                Geometry.cross(p, a, b, c, 0), Geometry.cross(p, a, b, c, 1), Geometry.cross(p, a, b, c, 2));
        double out = area > 0 ? lift / Math.sqrt(area) : 0;
        for (int axis = 0; axis < 3; axis++) {
            p[3 * rider.vertex + axis] = p[a + axis]
                    + rider.place.x * (p[b + axis] - p[a + axis])
                    + rider.place.y * (p[c + axis] - p[a + axis])
                    + out * Geometry.cross(p, a, b, c, axis);
        }
    }
}
