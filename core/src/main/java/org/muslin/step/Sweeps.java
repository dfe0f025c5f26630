package org.muslin.step;

import org.muslin.backend.Kernel;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Setting;
import org.muslin.model.Model;

/** Vertex Block Descent: the vertices colour by colour, then the directors. */
final class Sweeps {
    private final Model model;
    private final Dials dials;
    private final Pass pressContacts;
    private final Pass moveVertices;
    private final Pass bendTriangles;
    private final Pass turnDirectors;
    private final Pass startChebyshev;
    private final Pass accelerate;

    Sweeps(Model model, Memory memory, Dials dials, boolean lean) {
        this.model = model;
        this.dials = dials;
        pressContacts = memory.pass(Kernel.PRESS_CONTACTS);
        moveVertices = memory.pass(lean ? Kernel.MOVE_LEAN_VERTICES : Kernel.MOVE_VERTICES);
        bendTriangles = memory.pass(Kernel.BEND_TRIANGLES);
        turnDirectors = memory.pass(Kernel.TURN_DIRECTORS);
        startChebyshev = memory.pass(Kernel.START_CHEBYSHEV);
        accelerate = memory.pass(Kernel.ACCELERATE);
    }

    /** The first half of a sweep. It is enough after a correction, whose false stretch is the vertices' alone. */
    void vertices() {
        pressContacts.run();
        for (int colour = 0; colour < model.colours(); colour++) {
            moveVertices.run(model.colourStart(colour), model.colourStart(colour + 1));
        }
    }

    void run(int count) {
        for (int sweep = 0; sweep < count; sweep++) {
            vertices();
            bendTriangles.run();
            turnDirectors.run(0, model.edges().free());
        }
    }

    /** With Chebyshev acceleration (Wang 2015) for an assumed spectral radius. */
    void run(int count, double radius) {
        startChebyshev.run();
        double weight = 1;
        for (int sweep = 0; sweep < count; sweep++) {
            if (sweep > 0) weight = 4 / (4 - radius * radius * (sweep == 1 ? 2 : weight));
            run(1);
            dials.set(Setting.CHEBYSHEV, weight).send();
            accelerate.run(0, model.freeVertices());
        }
    }
}
