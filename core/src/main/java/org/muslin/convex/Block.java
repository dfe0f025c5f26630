package org.muslin.convex;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box. */
public final class Block extends Oriented {
    private final Vector3dc half;
    private final Vector3d corner = new Vector3d();

    public Block(Vector3dc size) {
        half = size.mul(0.5, new Vector3d());
        reach = half.length();
    }

    @Override
    Vector3d support(Vector3dc toward, Vector3d result) {
        inFrame(toward);
        return inScene(
                Math.copySign(half.x(), local.x),
                Math.copySign(half.y(), local.y),
                Math.copySign(half.z(), local.z),
                result);
    }

    @Override
    void face(Vector3dc toward, Polygon result) {
        int axis = inFrame(toward).maxComponent();
        axis(axis, result.normal);
        result.count = 0;
        for (int i = 0; i < 4; i++) {
            corner.setComponent(axis, Math.copySign(1, local.get(axis)))
                    .setComponent((axis + 1) % 3, i == 1 || i == 2 ? 1 : -1)
                    .setComponent((axis + 2) % 3, i >= 2 ? 1 : -1)
                    .mul(half);
            inScene(corner.x, corner.y, corner.z, result.add());
        }
    }

    @Override
    Vector3d toward(Vector3dc point, Vector3d result) {
        inFrame(point.sub(centre, result));
        half.negate(corner).max(local).min(half);
        return frame.transform(local.sub(corner), result);
    }
}
