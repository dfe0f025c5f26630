package org.muslin.step;

import java.util.stream.IntStream;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Total;
import org.muslin.model.Model;
import org.muslin.rigid.Parts;
import org.muslin.rigid.Unknown;

/**
 * Keeps the momentum of cloth that only free things hold. A step within the tolerance still leaves a small net force, which
 * would be no small matter beside a light ball's momentum. So the cloth's velocity is shifted until what it gained is what
 * the movers lost.
 */
final class Momentum {
    private final Memory memory;
    private final Parts parts;
    private final double mass;
    private final Pass[] passes;
    private final float[] values = new float[Column.ON_MOVERS.width()];

    Momentum(Model model, Memory memory, Parts parts, Ties ties) {
        this.memory = memory;
        this.parts = parts;
        mass = IntStream.range(0, model.vertexCount()).mapToDouble(model::mass).sum();
        boolean loose = mass > 0 && model.freeVertices() == model.vertexCount() && !ties.grounded();
        passes = loose && parts.anyFree()
                ? new Pass[] {
                    memory.pass(Kernel.WEIGH_VERTICES),
                    memory.sum(Column.OUTER_FORCE, Total.OUTER_X),
                    memory.pass(Kernel.KEEP_MOMENTUM)
                }
                : new Pass[0];
    }

    /** Call when the cloth has committed a step, and before the mechanism does. */
    void keep() {
        if (passes.length == 0) return;
        for (int axis = 0; axis < 3; axis++) {
            double sum = 0;
            for (int m = 0; m < parts.moverCount(); m++) {
                if (parts.mover(m) instanceof Unknown mover) sum += mover.cradle.load(axis);
            }
            values[axis] = (float) sum;
        }
        values[3] = (float) mass;
        memory.column(Column.ON_MOVERS).write(values, values.length);
        for (Pass pass : passes) pass.run();
    }
}
