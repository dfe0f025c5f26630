# Cloth lands on cloth, and then two mesh bodies close through both, so that steps fail and vertices are held back.
duration: 0.02
cloths:
  - name: lower
    grid: {size: [0.06, 0.05], vertices: [4, 3]}
  - name: upper
    grid: {size: [0.05, 0.05], vertices: [3, 3]}
    position: [0.003, 0.001, 0.0015]
    rotation: [0, 0, 20]
    velocity: [0.3, 0, -0.2]
bodies:
  - {name: anvil, mesh: {file: jaw.obj}, rotation: [180, 0, 0], position: [0, 0, -0.001]}
  - name: hammer
    mesh: {file: jaw.obj}
    position: [0.002, 0.001, 0.004]
    motion: [{time: 0.02, move: [0, 0, -0.007], turn: [0, 0, 5]}]
