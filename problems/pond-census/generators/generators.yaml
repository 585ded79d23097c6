solution: /submissions/accepted/flood_fill.cpp
data:
  secret:
    data:
      - one-land-cell: scattered_water.cpp r=1 c=1 water=0
      - one-water-cell: scattered_water.cpp r=1 c=1 water=100
      - water-at-opposite-borders: {in: "3 4\n.W..\nW..W\n.W..\n"}
      - tiny-checkerboard: canals.cpp r=3 c=4 shape=checkerboard
      - tiny-random: scattered_water.cpp r=6 c=5 water=55 seed={seed}
      - small-rings: canals.cpp r=9 c=12 shape=rings
      - small-no-water: scattered_water.cpp r=12 c=7 water=0
      - small-maze: canals.cpp r=15 c=20 shape=maze dams=5 seed={seed}
      - one-row: scattered_water.cpp r=1 c={{max_side}} water=60 seed={seed}
      - one-column: scattered_water.cpp r={{max_side}} c=1 water=60 seed={seed}
      - medium-islands: scattered_water.cpp r=40 c=60 water=85 seed={seed}
      - large-ragged: scattered_water.cpp r=350 c={{max_side}} water=59 seed={seed}
      - large-snake: canals.cpp r=499 c=500 shape=snake
      - large-spiral: canals.cpp r=600 c=600 shape=spiral
      - large-all-water: scattered_water.cpp r={{max_side}} c=350 water=100
      - largest-checkerboard: canals.cpp r={{max_side}} c={{max_side}} shape=checkerboard
  invalid_input:
    data:
      no-rows: {in: "0 1\n"}
      no-columns: {in: "1 0\n\n"}
      too-many-rows: {in: "1201 1\n"}
      too-many-columns: {in: "1 1201\n"}
      short-row: {in: "2 2\nW.\nW\n"}
      long-row: {in: "1 2\nW..\n"}
      missing-row: {in: "2 2\nW.\n"}
      extra-row: {in: "1 2\nW.\nW.\n"}
      unknown-character: {in: "1 2\nW#\n"}
