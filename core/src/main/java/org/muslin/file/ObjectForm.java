package org.muslin.file;

import static org.muslin.file.Form.*;

/** The keys that cloths and bodies share. */
final class ObjectForm {
    static final Keys PLACED = keys().required("name", TEXT, "Names the object and its files.")
            .key("position", VECTOR, "In m. The default is the origin.")
            .key("rotation", VECTOR, "In degrees, about x, then y, then z.");

    static final Keys MESH = keys().required(
                    "file", FILE, "An OBJ, STL, PLY or glTF file, from the scene file's folder.")
            .key("scale", NUMBER, "Metres for each of the file's units. The default is 1.")
            .key("up", choice("y", "z"), "The file's upward axis. The default is z.")
            .key("group", TEXT, "Takes only the faces of that group or object.")
            .key("weld", FLAG, "Joins vertices that are at exactly the same place.");

    static final Form MOTION = list(keys().required("time", NUMBER, "In s.")
            .key("move", VECTOR, "From the start position, in m. Left out, it keeps its last value.")
            .key("turn", VECTOR, "From the start rotation, in degrees. Left out, it keeps its last value."));

    private ObjectForm() {}
}
