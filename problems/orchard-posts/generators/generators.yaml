solution: /submissions/accepted/turned_grid.cpp
data:
  secret:
    data:
      - smallest-diamond: {in: "4\n1 1\n2 0\n1 -1\n0 0\n"}
      - one-tree: {in: "4\n-3 -3\n-1 -3\n-1 -1\n-3 -1\n"}
      - straight-corners: {in: "6\n0 0\n2 0\n6 0\n5 1\n3 3\n1 1\n"}
      - tiny-triangle: jagged_band.cpp n=3 max=6 seed={seed}
      - tiny-jagged: jagged_band.cpp n=8 max=7 seed={seed}
      - small-spiral: square_spiral.cpp bends=7 half=10 width=1 direction=clockwise
      - small-scaled: jagged_band.cpp n=10 max=9 scale=6 seed={seed}
      - small-far-away: jagged_band.cpp n=12 max=20 shift=999999980 seed={seed}
      - medium-jagged: jagged_band.cpp n=100 max=70 seed={seed}
      - huge-thin-triangle: {in: "3\n-1000000000 -1000000000\n1000000000 999999998\n999999999 999999997\n"}
      - whole-field: {in: "4\n-1000000000 -1000000000\n1000000000 -1000000000\n1000000000 1000000000\n-1000000000 1000000000\n"}
      - huge-diamond: {in: "4\n0 1000000000\n1000000000 0\n0 -1000000000\n-1000000000 0\n"}
      - large-scaled: jagged_band.cpp n={{max_n}} max=1000 scale=999999 seed={seed}
      - large-jagged: jagged_band.cpp n={{max_n}} max={{max_coordinate}} seed={seed}
      - large-wide-spiral: square_spiral.cpp bends=499 half=499999999 width=987654 direction=clockwise
      - large-thin-spiral: square_spiral.cpp bends=500 half=500000000 width=1 direction=anticlockwise
  invalid_input:
    data:
      two-corners: {in: "2\n0 0\n1 1\n"}
      too-many-corners: {in: "1001\n"}
      unmarked-corner: {in: "3\n0 0\n2 0\n0 -1\n"}
      x-too-large: {in: "3\n0 0\n1000000001 1\n0 2\n"}
      y-too-small: {in: "3\n0 0\n1 -1000000001\n0 2\n"}
      repeated-corner: {in: "4\n0 0\n2 0\n2 0\n0 2\n"}
      flat-triangle: {in: "3\n0 0\n1 1\n2 2\n"}
      crosses-itself: {in: "4\n0 0\n2 2\n2 0\n0 2\n"}
      touches-itself: {in: "5\n0 0\n4 0\n4 4\n2 0\n0 4\n"}
      missing-corner: {in: "4\n0 0\n2 0\n0 2\n"}
