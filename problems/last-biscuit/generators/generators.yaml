solution: /submissions/accepted/table_of_wins.cpp
data:
  secret:
    data:
      - one-biscuit: every_plate.cpp a=2 b=3 to=1
      - tiny-smallest-handfuls: every_plate.cpp a=2 b=3 to=16 seed={seed}
      - tiny-odd-handfuls: every_plate.cpp a=3 b=7 to=20 seed={seed}
      - tiny-even-handfuls: every_plate.cpp a=4 b=10 to=25 seed={seed}
      - tiny-handfuls-never-fit: every_plate.cpp a=50 b=60 to=20 seed={seed}
      - tiny-repeated-plates: random_plates.cpp a=5 b=6 t=30 max=18 seed={seed}
      - small-mixed-handfuls: every_plate.cpp a=6 b=13 to=300 seed={seed}
      - small-double-handful: every_plate.cpp a=14 b=28 to=500 seed={seed}
      - medium-random: random_plates.cpp a=37 b=250 t=2000 max=20000 seed={seed}
      - largest-handfuls: every_plate.cpp a=199999 b={{max_n}} from=199990 to={{max_n}} seed={seed}
      - largest-plate-loses: {in: "3 1024\n1\n200000"}
      - large-one-far-handful: random_plates.cpp a=2 b=77778 t=500 max={{max_n}} seed={seed}
      - large-far-handfuls: random_plates.cpp a=31416 b=100001 t=500 max={{max_n}} seed={seed}
      - large-random: random_plates.cpp a=8 b=1234 t={{max_t}} max={{max_n}} seed={seed}
      - largest-plates: every_plate.cpp a=4 b=22 to={{max_n}} seed={seed}
  invalid_input:
    data:
      handful-of-one: {in: "1 3\n1\n5\n"}
      equal-handfuls: {in: "3 3\n1\n5\n"}
      handfuls-out-of-order: {in: "4 3\n1\n5\n"}
      handful-too-large: {in: "2 200001\n1\n5\n"}
      no-games: {in: "2 3\n0\n\n"}
      too-many-games: {in: "2 3\n100001\n"}
      empty-plate: {in: "2 3\n1\n0\n"}
      plate-too-large: {in: "2 3\n1\n200001\n"}
      missing-plate: {in: "2 3\n2\n5\n"}
