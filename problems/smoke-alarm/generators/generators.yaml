solution: /submissions/accepted/one_shared_queue.cpp
data:
  secret:
    data:
      - one-step: {in: "2 1\nE\nY\n"}
      - tie-at-the-exit: {in: "1 3\nYES\n"}
      - across-an-exit: {in: "1 5\nEEEYS\n"}
      - behind-a-grille: {in: "1 4\nEY=E\n"}
      - smoke-walled-in: {in: "3 4\nS#.E\n#Y..\nE.#E\n"}
      - borders-do-not-join: {in: "3 4\nE.#S\n..#E\nY.#E\n"}
      - tiny-all-exits: scattered_smoke.cpp r=5 c=6 shape=open exits=27 smoke=2 seed={seed}
      - small-grilles: scattered_smoke.cpp r=12 c=10 shape=open walls=25 grilles=70 exits=70 smoke=2 seed={seed}
      - small-spiral: corridor_chase.cpp r=11 c=14 shape=spiral smoke=1 exits=6 seed={seed}
      - small-no-smoke: scattered_smoke.cpp r=20 c=25 shape=open walls=35 grilles=50 exits=60 smoke=0 seed={seed}
      - one-row: corridor_chase.cpp r=1 c={{max_side}} shape=snake smoke=3 exits=10 seed={seed}
      - medium-maze: scattered_smoke.cpp r=50 c=60 shape=maze grilles=4 exits=1200 smoke=2 seed={seed}
      - medium-many-sources: scattered_smoke.cpp r=70 c=60 shape=open walls=20 grilles=50 exits=3000 smoke=25 seed={seed}
      - large-spiral: corridor_chase.cpp r=500 c=400 shape=spiral smoke=1 exits=100 seed={seed}
      - large-ragged: scattered_smoke.cpp r=600 c=700 shape=open walls=33 grilles=20 exits=30000 smoke=6 seed={seed}
      - largest-hall: scattered_smoke.cpp r={{max_side}} c={{max_side}} shape=open walls=3 grilles=50 exits=20000 smoke=1 seed={seed}
      - largest-snake: corridor_chase.cpp r={{max_side}} c={{max_side}} shape=snake smoke=30000 exits=1000 seed={seed}
  invalid_input:
    data:
      no-rows: {in: "0 2\n"}
      too-many-rows: {in: "1501 2\n"}
      too-many-columns: {in: "1 1501\n"}
      nobody: {in: "1 2\n.E\n"}
      two-people: {in: "2 2\nYE\nY.\n"}
      no-exit: {in: "1 2\nYS\n"}
      unknown-character: {in: "1 3\nYEx\n"}
      short-row: {in: "2 2\nYE\n.\n"}
      long-row: {in: "1 2\nYE.\n"}
      missing-row: {in: "2 2\nYE\n"}
