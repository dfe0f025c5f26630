package org.muslin.file;

/** Turns positions between the scene's axes and those of a run's OBJ and PC2 files. */
final class Axes {
    private final boolean yUp;
    private double[] turned = new double[0];

    Axes(boolean yUp) {
        this.yUp = yUp;
    }

    /** The result may be longer, and lasts until the next call. */
    double[] toFile(double[] xyz) {
        if (!yUp) {
            return xyz;
        }
        turned = turned.length < xyz.length ? new double[xyz.length] : turned;
        for (int i = 0; i < xyz.length; i += 3) {
            turned[i] = xyz[i];
            turned[i + 1] = xyz[i + 2];
            turned[i + 2] = 0 - xyz[i + 1];
        }
        return turned;
    }

    /** In place. */
    void toScene(double[] xyz) {
        for (int i = 0; yUp && i < xyz.length; i += 3) {
            double up = xyz[i + 1];
            xyz[i + 1] = 0 - xyz[i + 2];
            xyz[i + 2] = up;
        }
    }
}
