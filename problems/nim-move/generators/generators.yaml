solution: /submissions/accepted/balance_one_pile.cpp
data:
  secret:
    data:
      - one-empty-pile: every_position.cpp n=1 max=0
      - one-largest-pile: random_piles.cpp t=1 total=1 min={{max_pile}}
      - one-pile-of-2-to-the-32: random_piles.cpp t=1 total=1 min=4294967296 max=4294967296
      - tiny-zeros-and-ones: random_piles.cpp t=6 total=21 max=1 seed={seed}
      - tiny-random: random_piles.cpp t=8 total=24 max=9 seed={seed}
      - tiny-balanced: nearly_balanced.cpp t=10 n=4 max=15 seed={seed}
      - tiny-lowest-bit: nearly_balanced.cpp t=10 n=4 high_bit=0 seed={seed}
      - tiny-highest-bit: nearly_balanced.cpp t=10 n=4 low_bit=59 seed={seed}
      - small-largest-piles: random_piles.cpp t=8 total=40 min={{max_pile}} seed={seed}
      - every-two-piles: every_position.cpp n=2 max=8
      - every-three-piles: every_position.cpp n=3 max=8
      - every-five-piles: every_position.cpp n=5 max=3
      - medium-random: random_piles.cpp t=500 total=3000 seed={seed}
      - medium-every-bit: nearly_balanced.cpp t=1000 n=5 seed={seed}
      - large-many-games: nearly_balanced.cpp t={{max_t}} n=6 seed={seed}
      - large-high-bits: nearly_balanced.cpp t=10 n=5000 low_bit=32 seed={seed}
      - large-one-game: random_piles.cpp t=1 total=200000 seed={seed}
      - largest-one-winning-pile: one_winning_pile.cpp n={{max_total}} bits=34 seed={seed}
  invalid_input:
    data:
      no-games: {in: "0\n"}
      too-many-games: {in: "10001\n"}
      no-piles: {in: "1\n0\n\n"}
      too-many-piles: {in: "1\n400001\n"}
      too-many-piles-in-all: {in: "2\n1\n1\n400000\n"}
      negative-pile: {in: "1\n2\n1 -1\n"}
      pile-too-large: {in: "1\n1\n1000000000000000001\n"}
      missing-pile: {in: "1\n2\n1\n"}
      extra-pile: {in: "1\n1\n1 2\n"}
      missing-game: {in: "2\n1\n1\n"}
      extra-game: {in: "1\n1\n1\n1\n1\n"}
  invalid_output:
    data:
      nothing: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: ""}
      junk: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "Maybe\n"}
      misses-the-win: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "Second\n"}
      no-move: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "First\n"}
      no-amount: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "First 1\n"}
      losing-move: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "First 1 3\n"}
      pile-zero: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "First 0 4\n"}
      pile-past-the-end: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "First 4 4\n"}
      takes-too-many: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "First 1 6\n"}
      amount-wraps-to-a-win: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "First 1 18446744073709551620\n"}
      adds-stones: {in: "1\n2\n1 2\n", ans: "First 2 1\n", out: "First 1 -1\n"}
      adds-stones-by-wrapping: {in: "1\n2\n1 2\n", ans: "First 2 1\n", out: "First 1 18446744073709551615\n"}
      takes-nothing: {in: "1\n3\n7 0 7\n", ans: "Second\n", out: "First 1 0\n"}
      takes-from-an-empty-pile: {in: "1\n3\n7 0 7\n", ans: "Second\n", out: "First 2 1\n"}
      claims-a-lost-game: {in: "1\n3\n7 0 7\n", ans: "Second\n", out: "First 1 7\n"}
      extra-line: {in: "1\n3\n7 0 7\n", ans: "Second\n", out: "Second\nSecond\n"}
      second-game-wrong: {in: "2\n1\n0\n1\n2\n", ans: "Second\nFirst 1 2\n", out: "Second\nFirst 1 1\n"}
  valid_output:
    data:
      middle-pile: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "First 2 4\n"}
      last-pile: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: "First 3 4\n"}
      other-case-and-spacing: {in: "1\n3\n5 6 7\n", ans: "First 1 4\n", out: " first\n1  4\n\n"}
      lost-game: {in: "1\n3\n7 0 7\n", ans: "Second\n", out: "Second\n"}
