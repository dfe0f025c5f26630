# A little of everything, in sizes that fill neither a tile nor a work-group. Each body is just under a cloth.
duration: 0.05
air: {density: 1.2, wind: [2, 1, 0]}
cloths:
  - name: sheet
    grid: {size: [0.24, 0.16], vertices: [13, 7]}
    material: wool
    velocity: [0, 0, -0.2]
    pins:
      - {box: [[-0.13, -1, -1], [-0.11, 1, 1]], clamp: true}
      - {vertices: [90], motion: [{time: 0.03, move: [-0.002, 0, 0.004]}]}
    loads:
      - {vertices: [12], force: [0.01, 0, -0.005], ramp: 0.02}
  - name: lid
    disc: {radius: 0.04, cell: 0.02}
    material: pet
    position: [0.3, 0, -0.028]
    rotation: [1, 1, 0]
    damping: {linear: 2}
    loads:
      - {pressure: -3}
bodies:
  - {name: ball, sphere: {radius: 0.015}, position: [-0.051, -0.043, -0.0165]}
  - {name: block, box: {size: [0.02, 0.02, 0.02]}, rotation: [20, 30, 0], position: [-0.04, 0.04, -0.0175]}
  - {name: rod, cylinder: {radius: 0.008, length: 0.05}, rotation: [85, 0, 20], position: [0.03, -0.04, -0.0115]}
  - name: pill
    capsule: {radius: 0.008, length: 0.03}
    rotation: [0, 80, 0]
    position: [0.06, 0.04, -0.0125]
    motion: [{time: 0.05, move: [0.004, 0, 0.004], turn: [0, 0, 10]}]
  - {name: floor, plane: {}, position: [0, 0, -0.03]}
