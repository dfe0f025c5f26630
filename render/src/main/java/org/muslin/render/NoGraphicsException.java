package org.muslin.render;

/** This machine can't give an OpenGL 3.3 context, or a window. The message is one line that says why. */
public final class NoGraphicsException extends RuntimeException {
    NoGraphicsException(String message) {
        super(message);
    }

    NoGraphicsException(String message, Throwable cause) {
        super(message, cause);
    }
}
