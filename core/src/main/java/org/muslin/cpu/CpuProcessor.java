package org.muslin.cpu;

import org.muslin.backend.Backend;
import org.muslin.backend.Processor;

/** The Java path. Its results do not depend on the number of threads or on the code. */
public record CpuProcessor(int threads, Code code) implements Processor {
    /** Which emission of the kernels runs. */
    public enum Code {
        /** Scalar code at first, and each busy kernel's vector code once the JVM has compiled it. */
        FASTEST,
        SCALAR,
        /** Vector code from the start, for measuring it. It is very slow until compiled. */
        VECTOR
    }

    public CpuProcessor {
        if (threads < 1) throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }

    public CpuProcessor(int threads) {
        this(threads, Code.FASTEST);
    }

    @Override
    public String id() {
        return "cpu";
    }

    @Override
    public String name() {
        int lanes = code == Code.SCALAR ? 1 : Vectors.LANES;
        return "Java, " + threads + (threads == 1 ? " thread, " : " threads, ")
                + (lanes == 1 ? "scalar code" : lanes + " lanes");
    }

    @Override
    public boolean gpu() {
        return false;
    }

    @Override
    public Backend open() {
        return new CpuBackend(threads, code);
    }
}
