# A polyester flag flies from a pole in a fresh breeze.
duration: 4
air: {density: 1.2, wind: [8, 1, 0]}
cloths:
  - name: flag
    grid: {size: [0.9, 0.6], cell: 0.02}
    material: polyester
    rotation: [90, 0, 0]
    position: [0.47, 0, 1.15]
    pins:
      - name: hoist
        box: [[0.015, -0.1, 0], [0.025, 0.1, 2]]
bodies:
  - name: pole
    capsule: {radius: 0.015, length: 1.5}
    position: [0, 0, 0.75]
  - name: ground
    plane: {}
