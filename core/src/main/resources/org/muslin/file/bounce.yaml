# Three balls land on soft contacts with damping ratios of 0.1, 1 and 5, beside a stack of crates on hard contact.
duration: 2
bodies:
  - {name: floor, plane: {}}
  - &ball {name: under, sphere: {radius: 0.05}, position: [-0.3, 0, 0.2], mass: 2,
           contact: {max_penetration: 0.001, damping_ratio: 0.1}}
  - {<<: *ball, name: critical, position: [-0.15, 0, 0.2], contact: {max_penetration: 0.001, damping_ratio: 1}}
  - {<<: *ball, name: over, position: [0, 0, 0.2], contact: {max_penetration: 0.001, damping_ratio: 5}}
  - &crate {name: crate-1, box: {size: [0.1, 0.1, 0.06]}, position: [0.2, 0, 0.05], material: polypropylene}
  - {<<: *crate, name: crate-2, position: [0.21, 0, 0.14], rotation: [0, 0, 20]}
  - {<<: *crate, name: crate-3, position: [0.2, 0.01, 0.25], rotation: [10, 0, 45]}
sensors:
  - {name: under, contact: {action: under, base: floor}, rate: 1000}
  - {name: stack, contact: {action: crate-1, base: floor}}
