solution: /submissions/accepted/unless_all_ones.cpp
data:
  secret:
    data:
      - one-biscuit: every_position.cpp n=1 max=1
      - two-single-biscuits: every_position.cpp n=2 max=1
      - one-largest-pile: random_piles.cpp t=1 total=1 min={{max_pile}}
      - one-pile-of-2-to-the-32: random_piles.cpp t=1 total=1 min=4294967296 max=4294967296
      - tiny-only-ones: random_piles.cpp t=8 total=30 max=1 seed={seed}
      - tiny-ones-and-twos: random_piles.cpp t=12 total=26 max=2 seed={seed}
      - tiny-random: random_piles.cpp t=8 total=24 max=9 seed={seed}
      - tiny-balanced: balanced_among_ones.cpp t=10 n=4 max=15 seed={seed}
      - tiny-high-bits: balanced_among_ones.cpp t=10 n=3 low_bit=32 seed={seed}
      - small-one-large-pile: balanced_among_ones.cpp t=20 n=1 ones=5 seed={seed}
      - small-two-large-piles: balanced_among_ones.cpp t=20 n=2 ones=6 high_bit=0 seed={seed}
      - every-two-piles: every_position.cpp n=2 max=6
      - every-three-piles: every_position.cpp n=3 max=8
      - every-six-piles: every_position.cpp n=6 max=3
      - medium-every-bit: balanced_among_ones.cpp t=1000 n=5 seed={seed}
      - large-only-ones: random_piles.cpp t=1 total={{max_total}} max=1
      - large-one-pile-among-ones: balanced_among_ones.cpp t=10 n=1 ones=19998 seed={seed}
      - large-many-games: balanced_among_ones.cpp t={{max_t}} n=6 seed={seed}
      - large-one-game: random_piles.cpp t=1 total={{max_total}} seed={seed}
      - equal-halves-of-the-xor: {in: "3\n1\n4294967297\n2\n4294967296 1\n2\n4294967297 4294967297\n"}
      # 32 piles of 2^59 + 1. Modulo 2^64, their sum equals their number, as it does when every pile is 1.
      - sum-overflows: random_piles.cpp t=1 total=32 min=576460752303423489 max=576460752303423489
      - large-balanced: balanced_among_ones.cpp t=2 n=100000 max=1000000000000 seed={seed}
  invalid_input:
    data:
      no-games: {in: "0\n"}
      too-many-games: {in: "10001\n"}
      no-piles: {in: "1\n0\n\n"}
      too-many-piles: {in: "1\n200001\n"}
      too-many-piles-in-all: {in: "2\n1\n1\n200000\n"}
      empty-pile: {in: "1\n2\n1 0\n"}
      pile-too-large: {in: "1\n1\n1000000000000000001\n"}
      missing-pile: {in: "1\n2\n1\n"}
      extra-pile: {in: "1\n1\n1 2\n"}
      missing-game: {in: "2\n1\n1\n"}
      extra-game: {in: "1\n1\n1\n1\n1\n"}
