# Cloth slides onto cloth, which a mesh body lifts.
duration: 0.2
cloths:
  - name: lower
    grid: {size: [0.1, 0.08], vertices: [8, 7]}
  - name: upper
    grid: {size: [0.06, 0.06], vertices: [6, 6]}
    position: [-0.01, 0.001, 0.004]
    rotation: [0, 0, 20]
    velocity: [0.2, 0, 0]
bodies:
  - name: wedge
    mesh: {file: wedge.obj}
    position: [0, 0, -0.012]
    motion: [{time: 0.1, move: [0, 0, 0.005], turn: [0, 0, 10]}]
  - {name: floor, plane: {}, position: [0, 0, -0.012]}
