# A swatch starts with its corner through a sheet, and is thrown free.
duration: 0.2
cloths:
  - name: sheet
    grid: {size: [0.2, 0.2], vertices: [3, 3]}
    pins: [{vertices: [0, 2, 6, 8]}]
  - name: swatch
    grid: {size: [0.02, 0.02], vertices: [2, 2]}
    position: [0.062, 0.03, 0.009]
    rotation: [35, 35, 0]
    velocity: [0, 0, 0.05]
