# A punch presses 6 mm into a strip of aluminium on two rods, and leaves a dent.
duration: 2.5
contact: {friction: 0.05}
cloths:
  - name: sheet
    grid: {size: [0.08, 0.03], cell: 0.002}
    material: aluminium
    position: [0, 0, 0.00025]
    self_contact: false
bodies:
  - {name: left, cylinder: {radius: 0.003, length: 0.05}, rotation: [90, 0, 0], position: [-0.02, 0, -0.003]}
  - {name: right, cylinder: {radius: 0.003, length: 0.05}, rotation: [90, 0, 0], position: [0.02, 0, -0.003]}
  - name: punch
    cylinder: {radius: 0.003, length: 0.05}
    rotation: [90, 0, 0]
    position: [0, 0, 0.0035]
    motion: [{time: 1, move: [0, 0, -0.006]}, {time: 2, move: [0, 0, 0.002]}]
  - {name: floor, plane: {}, position: [0, 0, -0.012]}
sensors:
  - {name: middle, probe: {object: sheet, at: [0, 0, 0]}}
