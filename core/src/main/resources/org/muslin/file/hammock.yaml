# A 0.5 kg ball drops into a silk hammock, with sensors on the ball and on both hems.
duration: 3
air: {density: 1.2}
cloths:
  - name: hammock
    grid: {size: [0.5, 0.36], cell: 0.018}
    material: silk
    position: [0, 0, 0.3]
    pins:
      - {name: left, box: [[-1, -1, 0], [-0.249, 1, 1]], motion: [{time: 0.3, move: [0.04, 0, 0]}]}
      - {name: right, box: [[0.249, -1, 0], [1, 1, 1]], motion: [{time: 0.3, move: [-0.04, 0, 0]}]}
bodies:
  - {name: ball, sphere: {radius: 0.04}, position: [0.03, 0, 0.4], mass: 0.5, contact: {rolling_friction: 0.05}}
  - {name: floor, plane: {}}
sensors:
  - {name: load, contact: {action: ball, base: hammock}, marker: {}}
  - {name: left, pin: left}
  - {name: right, pin: right}
  - {name: energy, energy: true}
