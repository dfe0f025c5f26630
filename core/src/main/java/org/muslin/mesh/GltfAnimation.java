package org.muslin.mesh;

import de.javagl.jgltf.model.AnimationModel;
import de.javagl.jgltf.model.AnimationModel.Interpolation;
import de.javagl.jgltf.model.NodeModel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/** Plays a glTF's animations on its nodes, all at once, since exporters write one for each object that moves. */
final class GltfAnimation {
    private final List<Track> tracks;

    GltfAnimation(List<AnimationModel> animations) {
        tracks = animations.stream()
                .flatMap(animation -> animation.getChannels().stream())
                .map(Track::new)
                .toList();
        if (tracks.stream()
                        .map(track -> List.of(track.node, track.path))
                        .distinct()
                        .count()
                < tracks.size()) {
            throw new InputException("it has several animations of the same parts, such as "
                    + Words.quote(String.valueOf(animations.get(0).getName())) + ". Export only the one to play.");
        }
    }

    /** The time of the first key, which counts as 0. Exporters often put it at frame 1. */
    private double start() {
        return tracks.stream().mapToDouble(track -> track.times[0]).min().orElse(0);
    }

    /** In s. */
    double duration() {
        return tracks.stream()
                        .mapToDouble(track -> track.times[track.times.length - 1])
                        .max()
                        .orElse(0)
                - start();
    }

    void pose(double time) {
        double clock = start() + time;
        tracks.forEach(track -> track.pose(clock));
    }

    /** The keys of one property of one node. */
    private static final class Track {
        final NodeModel node;
        final String path;
        final double[] times;
        private final double[] values;
        private final Interpolation kind;
        /** A cubic spline's key is a tangent, a value and a tangent. */
        private final int parts;

        private final int width;

        Track(AnimationModel.Channel channel) {
            node = channel.getNodeModel();
            path = channel.getPath();
            if (node == null || !path.matches("translation|rotation|scale|weights")) {
                throw new InputException(
                        "it animates " + Words.quote(path) + ", which can't be played. Bake it, or export without it.");
            }
            times = GltfScene.numbers(channel.getSampler().getInput());
            values = GltfScene.numbers(channel.getSampler().getOutput());
            kind = channel.getSampler().getInterpolation();
            parts = kind == Interpolation.CUBICSPLINE ? 3 : 1;
            width = values.length / (parts * times.length);
            if (!IntStream.range(0, times.length)
                    .allMatch(i -> Double.isFinite(times[i]) && (i == 0 || times[i] >= times[i - 1]))) {
                throw new InputException("its animation's times don't rise. Export it again.");
            }
        }

        void pose(double time) {
            int found = Arrays.binarySearch(times, time);
            int key = Math.max(0, found >= 0 ? found : -found - 2);
            boolean held = key + 1 == times.length || time <= times[key] || kind == Interpolation.STEP;
            double[] value =
                    held ? part(key, parts / 2) : between(key, (time - times[key]) / (times[key + 1] - times[key]));
            double size = path.equals("rotation") ? quaternion(value).lengthSquared() : 1;
            float[] floats = new float[width];
            for (int i = 0; i < width; i++) floats[i] = (float) (value[i] / Math.sqrt(size));
            switch (path) {
                case "translation" -> node.setTranslation(floats);
                case "rotation" -> node.setRotation(floats);
                case "scale" -> node.setScale(floats);
                default -> node.setWeights(floats);
            }
        }

        private double[] between(int key, double s) {
            double[] from = part(key, parts / 2);
            double[] to = part(key + 1, parts / 2);
            double[] value = new double[width];
            if (kind == Interpolation.CUBICSPLINE) {
                double span = times[key + 1] - times[key];
                double[] leaving = part(key, 2);
                double[] arriving = part(key + 1, 0);
                Arrays.setAll(
                        value,
                        i -> from[i]
                                + s * s * (3 - 2 * s) * (to[i] - from[i])
                                + span * s * (1 - s) * ((1 - s) * leaving[i] - s * arriving[i]));
            } else if (path.equals("rotation")) {
                Quaterniond turn = quaternion(from).slerp(quaternion(to), s);
                return new double[] {turn.x, turn.y, turn.z, turn.w};
            } else {
                Arrays.setAll(value, i -> from[i] + s * (to[i] - from[i]));
            }
            return value;
        }

        private double[] part(int key, int part) {
            return Arrays.copyOfRange(values, (parts * key + part) * width, (parts * key + part + 1) * width);
        }

        private static Quaterniond quaternion(double[] xyzw) {
            return new Quaterniond(xyzw[0], xyzw[1], xyzw[2], xyzw[3]);
        }
    }
}
