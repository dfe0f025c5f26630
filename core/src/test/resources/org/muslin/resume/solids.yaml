# Cloth that settles, is pulled and loaded in wind, and slides over convex bodies.
duration: 0.2
settle: 0.02
air: {density: 1.2, wind: [2, 1, 0]}
cloths:
  - name: sheet
    grid: {size: [0.24, 0.16], vertices: [13, 7]}
    material: {base: wool, max_strain: 1e-5}
    pins:
      - {box: [[-0.13, -1, -1], [-0.11, 1, 1]], clamp: true}
      - {vertices: [90], motion: [{time: 0.03, move: [-0.002, 0, 0.004]}, {time: 0.15, move: [-0.03, 0, 0]}]}
    loads:
      - {vertices: [12], force: [0.01, 0, -0.005], ramp: 0.1}
  - name: lid
    disc: {radius: 0.04, cell: 0.02}
    material: pet
    position: [0.3, 0, -0.02]
    rotation: [5, 1, 0]
    velocity: [0.3, 0, 0]
bodies:
  - {name: ball, sphere: {radius: 0.015}, position: [-0.051, -0.043, -0.0165]}
  - {name: block, box: {size: [0.01, 0.01, 0.01]}, position: [-0.04, 0.04, -0.0175]}
  - name: pill
    capsule: {radius: 0.008, length: 0.03}
    rotation: [0, 80, 0]
    position: [0.06, 0.04, -0.0125]
    motion: [{time: 0.15, move: [0.01, 0, 0.01], turn: [0, 0, 30]}]
  - {name: floor, plane: {}, position: [0, 0, -0.03]}
sensors:
  - {name: tip, probe: {object: sheet, at: [0.12, 0, 0]}}
