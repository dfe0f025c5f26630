# Three tufts of springy hair drop from a bar: one bounces, one settles at once, and one creeps.
duration: 3
bodies:
  - {name: bar, capsule: {radius: 0.008, length: 0.5}, rotation: [0, 90, 0], position: [0, 0, 0.508]}
  - {name: floor, plane: {}}
strands:
  - &under {name: under-1, from: [-0.22, 0, 0.5], to: [-0.22, 0, 0.2], damping_ratio: 0.1,
            segments: 12, radius: 0.003, mass: 0.004, stiffness: 0.2, pins: [{vertices: [0]}]}
  - {<<: *under, name: under-2, from: [-0.2, 0, 0.5], to: [-0.2, 0, 0.2]}
  - {<<: *under, name: under-3, from: [-0.18, 0, 0.5], to: [-0.18, 0, 0.2]}
  - &critical {<<: *under, name: critical-1, from: [-0.02, 0, 0.5], to: [-0.02, 0, 0.2], damping_ratio: 1}
  - {<<: *critical, name: critical-2, from: [0, 0, 0.5], to: [0, 0, 0.2]}
  - {<<: *critical, name: critical-3, from: [0.02, 0, 0.5], to: [0.02, 0, 0.2]}
  - &over {<<: *under, name: over-1, from: [0.18, 0, 0.5], to: [0.18, 0, 0.2], damping_ratio: 5}
  - {<<: *over, name: over-2, from: [0.2, 0, 0.5], to: [0.2, 0, 0.2]}
  - {<<: *over, name: over-3, from: [0.22, 0, 0.5], to: [0.22, 0, 0.2]}
sensors:
  - {name: under, probe: {object: under-2, at: [-0.2, 0, 0.2]}}
  - {name: critical, probe: {object: critical-2, at: [0, 0, 0.2]}}
  - {name: over, probe: {object: over-2, at: [0.2, 0, 0.2]}}
