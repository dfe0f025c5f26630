# Two squares of cotton, sewn along their edges, are blown up into a pillow.
duration: 2
air: {density: 1.2}
cloths:
  - name: top
    grid: {size: [0.4, 0.4], cell: 0.0125}
    position: [0, 0, 0.0025]
    loads: [{pressure: 100, ramp: 1}]
  - name: bottom
    grid: {size: [0.4, 0.4], cell: 0.0125}
    position: [0, 0, 0.001]
    rotation: [180, 0, 0]   # pressure acts along the normals, so these must point down
    loads: [{pressure: 100, ramp: 1}]
seams:
  - {from: {cloth: top, box: &west [[-1, -1, -1], [-0.199, 1, 1]]}, to: {cloth: bottom, box: *west}}
  - {from: {cloth: top, box: &east [[0.199, -1, -1], [1, 1, 1]]}, to: {cloth: bottom, box: *east}}
  - {from: {cloth: top, box: &south [[-1, -1, -1], [1, -0.199, 1]]}, to: {cloth: bottom, box: *south}}
  - {from: {cloth: top, box: &north [[-1, 0.199, -1], [1, 1, 1]]}, to: {cloth: bottom, box: *north}}
bodies:
  - {name: floor, plane: {}}
