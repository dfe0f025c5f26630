package org.muslin.backend;

import java.util.List;

/** A service that offers processors beyond the Java path. */
public interface ProcessorProvider {
    /** Those on this machine; none if it lacks a driver. */
    List<Processor> processors();
}
