# A free ball pressed into a clamped sheet that a spring holds up, with sensors on both.
duration: 1
cloths:
  - name: sheet
    grid: {size: [0.04, 0.02], vertices: [3, 2]}
    self_contact: false
    pins: [{name: edge, vertices: [0, 3], clamp: true}]
bodies:
  - {name: ball, sphere: {radius: 0.005}, position: [0.004, 0.002, 0.0055], mass: 0.0001, velocity: [0, 0, -0.01]}
springs:
  - {from: {object: sheet, vertex: 5}, to: {point: [0.02, 0.01, 0.02]}, stiffness: 5, damping: 0.01}
sensors:
  - {name: load, contact: {action: ball, base: sheet}}
  - {name: hold, pin: edge}
