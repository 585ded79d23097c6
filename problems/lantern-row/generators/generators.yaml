solution: /submissions/accepted/sum_of_lanterns.cpp
data:
  secret:
    data:
      - one-lit-lantern: random_rows.cpp t=1 n=1 max=1 lit=100
      - all-dark: random_rows.cpp t=2 n=5 max=5 lit=0 seed={seed}
      - tiny-reach-one: random_rows.cpp t=6 n=6 max=1 seed={seed}
      - tiny-random: random_rows.cpp t=10 n=7 max=4 seed={seed}
      - tiny-full-reach: random_rows.cpp t=10 n=9 min=9 max=9 seed={seed}
      - every-four-lanterns: every_pattern.cpp n=4 seed={seed}
      - every-ten-lanterns: every_pattern.cpp n=10 seed={seed}
      - medium-short-poles: random_rows.cpp t=100 n=50 max=5 seed={seed}
      - medium-long-poles: random_rows.cpp t=40 n=200 min=60 max={{max_reach}} seed={seed}
      - medium-few-lit: random_rows.cpp t=30 n=500 max={{max_reach}} lit=1 seed={seed}
      - large-many-games: random_rows.cpp t={{max_t}} n=10 max=10 seed={seed}
      - large-reach-one: random_rows.cpp t=1 n=99999 max=1 lit=100
      - large-random: random_rows.cpp t=5 n=20000 max={{max_reach}} seed={seed}
      - large-long-poles: random_rows.cpp t=20 n=5000 min=70 max={{max_reach}} seed={seed}
      - largest-all-lit: random_rows.cpp t=1 n={{max_total}} min={{max_reach}} max={{max_reach}} lit=100
  invalid_input:
    data:
      no-games: {in: "0\n"}
      too-many-games: {in: "10001\n"}
      no-lanterns: {in: "1\n0\n\n\n"}
      too-many-lanterns: {in: "1\n100001\n"}
      too-many-lanterns-in-all: {in: "2\n1\n1\n1\n100000\n"}
      reach-zero: {in: "1\n2\n1 0\n11\n"}
      reach-past-the-end: {in: "1\n2\n1 3\n11\n"}
      short-row: {in: "1\n2\n1 2\n1\n"}
      unknown-state: {in: "1\n2\n1 2\n12\n"}
      missing-game: {in: "2\n1\n1\n1\n"}
