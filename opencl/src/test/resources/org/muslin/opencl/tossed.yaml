# Loose cloth that a free ball runs into.
duration: 1
cloths:
  - {name: sheet, grid: {size: [0.02, 0.02], vertices: [2, 2]}, self_contact: false}
bodies:
  - {name: ball, sphere: {radius: 0.005}, position: [0.002, 0.001, 0.0055], mass: 0.0001, velocity: [0, 0, -0.01]}
