solution: /submissions/accepted/grundy_table.cpp
data:
  secret:
    data:
      - one-empty-jar: random_piles.cpp k=1 max_take=1 t=1 total=1 max=0
      - one-largest-scoop: random_piles.cpp k=1 min_take={{max_pile}} max_take={{max_pile}} t=1 total=1 min={{max_pile}}
      - tiny-scoop-of-one: random_piles.cpp k=1 max_take=1 t=8 total=20 max=6 seed={seed}
      - tiny-no-moves: random_piles.cpp k=3 min_take=8 max_take=12 t=5 total=10 max=7 seed={seed}
      - tiny-random: random_piles.cpp k=3 max_take=7 t=10 total=22 max=12 seed={seed}
      - tiny-balanced: balanced_numbers.cpp k=3 max_take=6 t=12 n=3 max=15 seed={seed}
      - small-one-scoop: random_piles.cpp k=1 min_take=7 max_take=7 t=30 total=50 max=30 seed={seed}
      - small-single-jars: random_piles.cpp k=4 max_take=15 t=100 total=100 max=200 seed={seed}
      - small-consecutive-scoops: balanced_numbers.cpp k=5 max_take=5 t=50 n=3 max=20 seed={seed}
      - small-no-scoop-of-one: random_piles.cpp k=4 min_take=2 max_take=9 t=100 total=200 max=14 seed={seed}
      - small-two-jars: balanced_numbers.cpp k=8 max_take=30 t=60 n=2 max=100 seed={seed}
      - medium-numbers-past-64: balanced_numbers.cpp k={{max_k}} max_take={{max_k}} t=300 n=3 max=400 seed={seed}
      - medium-dense-scoops: balanced_numbers.cpp k=90 max_take=100 t=200 n=4 max=1000 seed={seed}
      - medium-few-scoops: balanced_numbers.cpp k=5 max_take=60 t=40 n=5 seed={seed}
      - medium-largest-jars: random_piles.cpp k=7 max_take=500 t=20 total=40 min=99990 seed={seed}
      - large-scoops: balanced_numbers.cpp k=30 max_take={{max_pile}} t=12 n=5000 seed={seed}
      - large-one-game: random_piles.cpp k={{max_k}} max_take=3000 t=1 total={{max_total}} seed={seed}
      - large-many-games: balanced_numbers.cpp k={{max_k}} max_take=1000 t={{max_t}} n=20 seed={seed}
      - medium-three-scoops: balanced_numbers.cpp k=3 max_take=200 t=200 n=3 seed={seed}
      # The scoops are small, but the Grundy numbers do not repeat early.
      - medium-long-period: balanced_numbers.cpp k=20 max_take=100 t=200 n=3 no_period=30000 seed={seed}
  invalid_input:
    data:
      no-scoops: {in: "0\n\n1\n1\n1\n"}
      empty-scoop: {in: "1\n0\n1\n1\n1\n"}
      scoop-too-large: {in: "1\n100001\n1\n1\n1\n"}
      equal-scoops: {in: "3\n2 1 2\n1\n1\n1\n"}
      missing-scoop: {in: "2\n1\n1\n1\n1\n"}
      too-many-scoops: {in: "101\n"}
      no-games: {in: "1\n1\n0\n"}
      too-many-games: {in: "1\n1\n10001\n"}
      no-jars: {in: "1\n1\n1\n0\n\n"}
      too-many-jars: {in: "1\n1\n1\n200001\n"}
      too-many-jars-in-all: {in: "1\n1\n2\n1\n1\n200000\n"}
      negative-jar: {in: "1\n1\n1\n2\n1 -1\n"}
      jar-too-large: {in: "1\n1\n1\n1\n100001\n"}
      missing-jar: {in: "1\n1\n1\n2\n1\n"}
      extra-jar: {in: "1\n1\n1\n1\n1 2\n"}
      missing-game: {in: "1\n1\n2\n1\n1\n"}
      extra-game: {in: "1\n1\n1\n1\n1\n1\n1\n"}
