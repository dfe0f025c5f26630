# A cotton sheet falls over a ball and hangs in folds.
duration: 2
air: {density: 1.2}
cloths:
  - name: sheet
    grid: {size: [1, 1], vertices: [64, 64]}
    material: cotton
    position: [0, 0, 0.75]
bodies:
  - name: ball
    sphere: {radius: 0.25}
    position: [0, 0, 0.45]
  - name: floor
    plane: {}
