solution: /submissions/accepted/four_orientations.cpp
data:
  secret:
    data:
      - crossing-between-integers: {in: "1\n0 0 1 1 0 1 1 0\n"}
      - end-on-the-line-but-not-the-wire: {in: "2\n0 0 2 2 3 3 1 0\n3 3 1 0 0 0 2 2\n"}
      - tiny-random: random_wires.cpp t=12 max=3 seed={seed}
      - every-pair-on-a-row: every_pair.cpp width=4 height=1
      - every-pair-on-a-column: every_pair.cpp width=1 height=4
      - small-sheared: near_misses.cpp t=200 width=4 height=3 max=40 seed={seed}
      - small-slanted-line: near_misses.cpp t=100 width=6 height=1 max=50 seed={seed}
      - every-pair-on-a-grid: every_pair.cpp width=4 height=3
      - products-wrap-to-zero: every_pair.cpp width=3 height=2 step=65536
      - huge-slanted-line: near_misses.cpp t=500 width=6 height=1 seed={seed}
      - huge-near-misses: near_misses.cpp t=3000 width=3 height=2 seed={seed}
      - huge-near-touches: near_touches.cpp t=3000 max={{max_coordinate}} seed={seed}
      - huge-grid: every_pair.cpp width=3 height=3 step={{max_coordinate}}
      - huge-random: random_wires.cpp t=3000 max={{max_coordinate}} seed={seed}
      - largest-small-board: random_wires.cpp t={{max_t}} max=6 seed={seed}
      - largest-near-misses: near_misses.cpp t={{max_t}} width=4 height=4 seed={seed}
  invalid_input:
    data:
      no-pairs: {in: "0\n"}
      too-many-pairs: {in: "20001\n"}
      first-wire-is-a-point: {in: "1\n1 1 1 1 0 0 2 2\n"}
      second-wire-is-a-point: {in: "1\n0 0 2 2 1 1 1 1\n"}
      coordinate-too-large: {in: "1\n0 0 1000000001 0 0 1 1 1\n"}
      coordinate-too-small: {in: "1\n0 0 1 0 0 1 1 -1000000001\n"}
      fraction: {in: "1\n0 0 1.5 0 0 1 1 1\n"}
      seven-numbers: {in: "1\n0 0 1 0 0 1 1\n"}
      missing-pair: {in: "2\n0 0 1 0 0 1 1 1\n"}
