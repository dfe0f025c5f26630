# Plain VBD with a fixed count of sweeps.
duration: 0.15
solver: {iterations: 6, step: 0.004, start: adaptive, chebyshev: 0.8, block: isotropic}
cloths:
  - name: sheet
    grid: {size: [0.1, 0.1], vertices: [7, 6]}
    pins: [{vertices: [0]}]
bodies:
  - {name: floor, plane: {}, position: [0, 0, -0.01]}
