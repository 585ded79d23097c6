solution: /submissions/accepted/xor_of_piles.cpp
data:
  secret:
    data:
      - one-stone: every_position.cpp n=1 max=1
      - one-largest-pile: random_piles.cpp t=1 total=1 min={{max_pile}}
      - only-single-stones: random_piles.cpp t=6 total=21 max=1 seed={seed}
      - every-two-piles: every_position.cpp n=2 max=4
      - tiny-random: random_piles.cpp t=8 total=24 max=9 seed={seed}
      - tiny-balanced: nearly_balanced.cpp t=10 n=4 max=15 seed={seed}
      - one-pile-of-2-to-the-32: random_piles.cpp t=1 total=1 min=4294967296 max=4294967296
      - tiny-high-bits: nearly_balanced.cpp t=6 n=4 low_bit=32 seed={seed}
      - tiny-bit-31: nearly_balanced.cpp t=8 n=4 max=4294967295 low_bit=31 seed={seed}
      - tiny-lowest-bit: nearly_balanced.cpp t=8 n=4 high_bit=0 seed={seed}
      - tiny-highest-bit: nearly_balanced.cpp t=8 n=4 low_bit=59 seed={seed}
      - small-largest-piles: random_piles.cpp t=8 total=40 min={{max_pile}} seed={seed}
      - small-mirrored: random_piles.cpp t=20 total=120 mirrored=70 seed={seed}
      - every-three-piles: every_position.cpp n=3 max=8
      - every-five-piles: every_position.cpp n=5 max=3
      - medium-every-bit: nearly_balanced.cpp t=1000 n=5 seed={seed}
      - large-many-games: nearly_balanced.cpp t={{max_t}} n=6 seed={seed}
      - large-high-bits: nearly_balanced.cpp t=10 n=5000 low_bit=32 seed={seed}
      - large-one-game: random_piles.cpp t=1 total={{max_n}} seed={seed}
      - large-mirrored: random_piles.cpp t=2 total={{max_total}} mirrored=100 seed={seed}
      - equal-halves-of-the-xor: {in: "3\n1\n4294967297\n2\n4294967296 1\n2\n4294967297 4294967297\n"}
  invalid_input:
    data:
      empty-pile: {in: "1\n2\n3 0\n"}
      no-games: {in: "0\n"}
      no-piles: {in: "1\n0\n\n"}
      pile-too-large: {in: "1\n1\n1000000000000000001\n"}
      piles-beside-their-count: {in: "1\n2 4 4\n"}
      too-few-games: {in: "2\n1\n5\n"}
      too-few-piles: {in: "1\n3\n1 2\n"}
      too-many-games: {in: "1\n1\n5\n1\n5\n"}
      too-many-piles: {in: "1\n1\n1 2\n"}
      two-spaces: {in: "1\n2\n4  4\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      t-too-large: {in: "10001\n"}
      n-too-large: {in: "1\n100001\n"}
