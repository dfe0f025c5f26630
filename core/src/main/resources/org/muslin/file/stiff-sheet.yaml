# Half a millimetre of PET lands on two rods. Plate theory puts its ends 0.349 mm low.
duration: 3
cloths:
  - name: sheet
    grid: {size: [0.2, 0.1], cell: 0.005}
    material: {base: pet, density: 1350, young: 3e9, poisson: 0.37}
    position: [0, 0, 0.00525]   # its underside is 5 mm above the rods
    self_contact: false
bodies:
  - name: left
    cylinder: {radius: 0.01, length: 0.2}
    rotation: [90, 0, 0]
    position: [-0.05, 0, -0.01]
  - name: right
    cylinder: {radius: 0.01, length: 0.2}
    rotation: [90, 0, 0]
    position: [0.05, 0, -0.01]
  - name: floor
    plane: {}
    position: [0, 0, -0.05]
sensors:
  - {name: end, probe: {object: sheet, at: [0.1, 0, 0.00525]}}
  - {name: middle, probe: {object: sheet, at: [0, 0, 0.00525]}}
