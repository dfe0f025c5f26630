"""Runs scene.json on Blender's cloth, and writes frames.bin and result.json. Only the stepping is timed."""

import json
import math
import time
from array import array

import bpy

DISTANCE = 0.002  # m, for every kind of collision
DEFAULT_MASS = 0.3  # kg a vertex, which Blender's default damping and bending are for


def add(name, source):
    def triples(values):
        return list(zip(values[0::3], values[1::3], values[2::3]))

    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(triples(source["xyz"]), [], triples(source["triangles"]))
    thing = bpy.data.objects.new(name, mesh)
    bpy.context.scene.collection.objects.link(thing)
    return thing


with open("scene.json") as file:
    given = json.load(file)

bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.gravity = given["gravity"]
scene.render.fps = round(given["frameRate"])
scene.frame_end = given["frames"] + 1

for source in given["bodies"]:
    body = add("body", source)
    body.modifiers.new("collision", "COLLISION")
    body.collision.thickness_outer = DISTANCE

sheet = add("cloth", given["cloth"])
sheet.vertex_groups.new(name="pins").add(given["pins"], 1, "REPLACE")
modifier = sheet.modifiers.new("cloth", "CLOTH")
modifier.point_cache.frame_end = scene.frame_end
cloth = modifier.settings
cloth.quality = 5
cloth.vertex_group_mass = "pins"
cloth.mass = given["mass"] / len(sheet.data.vertices)
cloth.tension_stiffness = cloth.compression_stiffness = given["stretch"]
cloth.shear_stiffness = given["shear"]
cloth.tension_damping = cloth.compression_damping = cloth.shear_damping = 5 * cloth.mass / DEFAULT_MASS
cloth.bending_stiffness = cloth.bending_damping = 0.5 * cloth.mass / DEFAULT_MASS
cloth.air_damping = 0
cloth.time_scale = math.sqrt(1000) / given["frameRate"]  # makes a free fall accelerate as gravity says
contact = modifier.collision_settings
contact.use_collision = bool(given["bodies"])
contact.use_self_collision = given["selfContact"]
contact.distance_min = contact.self_distance_min = DISTANCE

scene.frame_set(1)
xyz = array("f", given["cloth"]["xyz"])
seconds = 0
with open("frames.bin", "wb") as file:
    for frame in range(2, scene.frame_end + 1):
        start = time.perf_counter()
        scene.frame_set(frame)
        seconds += time.perf_counter() - start
        sheet.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices.foreach_get("co", xyz)
        xyz.tofile(file)

with open("result.json", "w") as file:
    json.dump({"version": bpy.app.version_string, "seconds": seconds}, file)
