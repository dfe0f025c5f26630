# A strip of aluminium is bent past yield while a scrap of silk is sewn to it.
duration: 0.1
sewing: {time: 0.05}
cloths:
  - name: metal
    grid: {size: [0.012, 0.004], vertices: [4, 2]}
    material: {base: aluminium, hardening: 1e9}
    self_contact: false
    pins:
      - {vertices: [0, 4], clamp: true}
      - {vertices: [3, 7], motion: [{time: 0.1, move: [0, 0, -0.002]}]}
  - name: scrap
    grid: {size: [0.008, 0.008], vertices: [2, 2]}
    material: silk
    damping: {linear: 100}
    position: [0, 0.009, 0]
seams:
  - {cloth: [metal, scrap], pairs: [[5, 0], [6, 1]]}
