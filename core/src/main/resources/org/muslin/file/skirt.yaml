# Two flat panels and a waistband are sewn into a gathered skirt around a dress form.
duration: 3
air: {density: 1.2}
sewing: {time: 1}
cloths:
  - {name: front, grid: &panel {size: [0.62, 0.46], cell: 0.02}, material: wool, rotation: [90, 0, 0], position: [0, -0.18, 0.8]}
  - {name: back, grid: *panel, material: wool, rotation: [90, 0, 0], position: [0, 0.18, 0.8]}
  - {name: front-band, grid: &band {size: [0.37, 0.04], cell: 0.02}, rotation: [90, 0, 0], position: [0, -0.18, 1.07]}
  - {name: back-band, grid: *band, rotation: [90, 0, 0], position: [0, 0.18, 1.07]}
seams:
  - {from: {cloth: front, box: &left [[-1, -1, 0], [-0.309, 1, 2]]}, to: {cloth: back, box: *left}}
  - {from: {cloth: front, box: &right [[0.309, -1, 0], [1, 1, 2]]}, to: {cloth: back, box: *right}}
  - {cloth: [front-band, back-band], pairs: [[0, 0], [20, 20], [40, 40], [19, 19], [39, 39], [59, 59]]}
  - {from: {cloth: front, box: &waist [[-1, -1, 1.029], [1, 1, 1.051]]}, to: {cloth: front-band, box: *waist}}
  - {from: {cloth: back, box: *waist}, to: {cloth: back-band, box: *waist}}
bodies:
  - {name: torso, capsule: {radius: 0.11, length: 0.25}, position: [0, 0, 1.1]}
  - {name: hips, sphere: {radius: 0.155}, position: [0, 0, 0.88]}
  - {name: stand, cylinder: {radius: 0.015, length: 0.4}, position: [0, 0, 0.6]}
  - {name: floor, plane: {}, position: [0, 0, 0.4]}
