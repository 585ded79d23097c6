solution: /submissions/accepted/known_period.cpp
data:
  secret:
    data:
      - two-planks: {in: "1\n1\n2"}
      - tiny-neighbours: shifted_pairs.cpp t=14 shift=1
      - tiny-random: random_fences.cpp t=30 total=80 max=8 seed={seed}
      - small-random: random_fences.cpp t=200 total=450 max=14 seed={seed}
      - longest-fences: random_fences.cpp t=4 total=9 min={{max_planks}} seed={seed}
      - one-period-apart: shifted_pairs.cpp t=1200 shift=20
      - half-a-period-apart: shifted_pairs.cpp t=700 shift=10
      - many-periods-apart: shifted_pairs.cpp t=1200 shift=999999999999998800
      - around-2-to-the-32: shifted_pairs.cpp t=200 from=4294967200 shift=100
      - medium-before-the-period: random_fences.cpp t=3000 total=9000 max=520 seed={seed}
      - medium-table-sizes: random_fences.cpp t=2000 total=6000 max=20000 seed={seed}
      - medium-equal-as-doubles: random_fences.cpp t=500 total=1500 min=999999999999999950 seed={seed}
      - large-one-game: random_fences.cpp t=1 total={{max_total}} seed={seed}
      - large-many-games: random_fences.cpp t={{max_t}} total={{max_total}} seed={seed}
  invalid_input:
    data:
      no-games: {in: "0\n"}
      too-many-games: {in: "10001\n"}
      no-fences: {in: "1\n0\n\n"}
      too-many-fences: {in: "1\n50001\n"}
      too-many-fences-in-all: {in: "2\n1\n1\n50000\n"}
      empty-fence: {in: "1\n2\n1 0\n"}
      fence-too-long: {in: "1\n1\n1000000000000000001\n"}
      missing-fence: {in: "1\n2\n1\n"}
      missing-game: {in: "2\n1\n1\n"}
