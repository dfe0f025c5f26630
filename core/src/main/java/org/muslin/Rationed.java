package org.muslin;

import java.util.List;
import org.muslin.backend.Backend;
import org.muslin.backend.DeviceException;
import org.muslin.backend.Kernel;
import org.muslin.backend.Processor;

/**
 * A processor that fails after a number of launches. Wrong numbers can keep a converging solver retrying for ever, and
 * a count ends that the same way on a slow machine as on a fast one.
 */
final class Rationed implements Processor {
    private final Processor processor;
    private final long ration;
    private long launches;

    Rationed(Processor processor, long ration) {
        this.processor = processor;
        this.ration = ration;
    }

    long launches() {
        return launches;
    }

    @Override
    public String id() {
        return processor.id();
    }

    @Override
    public String name() {
        return processor.name();
    }

    @Override
    public boolean gpu() {
        return processor.gpu();
    }

    @Override
    public Backend open() {
        return new Counting(processor.open());
    }

    private Backend.Stage counted(Backend.Stage stage) {
        return (from, to) -> {
            if (++launches > ration) {
                throw new DeviceException("the solver did not converge on it in the self-test");
            }
            stage.run(from, to);
        };
    }

    private final class Counting implements Backend {
        private final Backend backend;

        Counting(Backend backend) {
            this.backend = backend;
        }

        @Override
        public Buffer<float[]> floats() {
            return backend.floats();
        }

        @Override
        public Buffer<int[]> ints() {
            return backend.ints();
        }

        @Override
        public Stage stage(Kernel kernel, List<Buffer<float[]>> columns, List<Buffer<int[]>> links) {
            return counted(backend.stage(kernel, columns, links));
        }

        @Override
        public Stage reduction(Buffer<float[]> column, int width, boolean largest, Buffer<float[]> totals, int slot) {
            return counted(backend.reduction(column, width, largest, totals, slot));
        }

        @Override
        public Expansion expansion(Buffer<float[]> kept, Side first, Side second) {
            return backend.expansion(kept, first, second);
        }

        @Override
        public boolean immediate() {
            return backend.immediate();
        }

        @Override
        public void finish() {
            backend.finish();
        }

        @Override
        public void close() {
            backend.close();
        }
    }
}
