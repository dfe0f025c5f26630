# Every kind of state that a checkpoint of format 1 holds.
duration: 0.1
sewing: {time: 0.05}
solver: {tolerance: 2e-5}
air: {density: 1.2}
contact: {rolling_friction: 0.01}
cloths:
  - name: sheet
    grid: {size: [0.1, 0.1], vertices: [4, 4]}
    pins: [{name: edge, vertices: [0, 4, 8, 12]}, {vertices: [3, 15], follow: bar}]
  - name: metal
    grid: {size: [0.012, 0.004], vertices: [4, 2]}
    material: {base: aluminium, hardening: 1e9}
    self_contact: false
    position: [0, 0.2, 0]
    pins:
      - {vertices: [0, 4], clamp: true}
      - {vertices: [3, 7], motion: [{time: 0.1, move: [0, 0, -0.002]}]}
  - name: scrap
    grid: {size: [0.008, 0.008], vertices: [2, 2]}
    material: silk
    position: [0, 0.209, 0]
  - {name: panel, mesh: {file: panel.obj, scale: 0.01}, material: denim, position: [0, -0.2, -0.025]}
bodies:
  - {name: floor, plane: {}, position: [0, 0, -0.03]}
  - {name: bar, box: {size: [0.01, 0.1, 0.01]}, position: [0.055, 0, 0], mass: 0.01, damping: {linear: 1, angular: 1}}
  - {name: ball, sphere: {radius: 0.01}, position: [0, 0.003, 0.012], mass: 0.005, drag: {coefficient: 0.47}}
  - {name: crate, box: {size: [0.02, 0.02, 0.02]}, position: [0.2, 0, -0.015], rotation: [10, 5, 0], mass: 0.1}
strands:
  - {name: cord, from: [0.3, 0, -0.01], to: [0.35, 0, -0.01], segments: 3, stiffness: 2, pins: [{vertices: [0]}]}
springs:
  - {from: {object: bar}, to: {point: [0.1, 0, 0.05]}, stiffness: 10, damping_ratio: 0.5}
sensors:
  - {name: load, contact: {action: ball, base: sheet}, rate: 90}
  - {name: hold, pin: edge}
  - {name: energy, energy: true}
  - {name: tip, probe: {object: panel, at: [0, -0.2, -0.025]}}
seams:
  - {cloth: [metal, scrap], pairs: [[5, 0], [6, 1]]}
