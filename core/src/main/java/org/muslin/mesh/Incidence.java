package org.muslin.mesh;

import java.util.Arrays;

/** The triangles at each vertex. */
final class Incidence {
    private final int[] starts;
    private final int[] triangles;

    Incidence(int[] corners, int vertexCount) {
        starts = new int[vertexCount + 1];
        for (int vertex : corners) starts[vertex + 1]++;
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] next = starts.clone();
        triangles = new int[corners.length];
        for (int i = 0; i < corners.length; i++) triangles[next[corners[i]]++] = i / 3;
    }

    int count(int vertex) {
        return starts[vertex + 1] - starts[vertex];
    }

    int get(int vertex, int index) {
        return triangles[starts[vertex] + index];
    }

    int[] at(int vertex) {
        return Arrays.copyOfRange(triangles, starts[vertex], starts[vertex + 1]);
    }
}
