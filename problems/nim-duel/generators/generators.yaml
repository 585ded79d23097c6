data:
  secret:
    data:
      - one-empty-pile: random_piles.cpp n=1 max=0 style=one_stone
      - one-stone: random_piles.cpp n=1 min=1 max=1 style=one_stone
      - one-largest-pile: random_piles.cpp n=1 min={{max_pile}} style=one_stone
      - all-empty: random_piles.cpp n={{max_n}} max=0 style=random
      - only-the-smallest-wins: {in: "3\n3 4 5\nrandom 1\n"}
      - tiny-single-stones: random_piles.cpp n=7 min=1 max=1 style=random seed={seed}
      - tiny-random: random_piles.cpp n=4 max=7 style=random seed={seed}
      - tiny-balanced: chosen_xor.cpp n=4 max=15 xor=0 style=whole_pile seed={seed}
      - two-equal-piles: random_piles.cpp n=2 min={{max_pile}} style=random seed={seed}
      - three-balanced: chosen_xor.cpp n=3 xor=0 style=one_stone seed={seed}
      - medium-lowest-bit: chosen_xor.cpp n=9 xor=1 style=random seed={seed}
      - medium-highest-bit: chosen_xor.cpp n=10 xor=256 style=whole_pile seed={seed}
      - large-random: random_piles.cpp n={{max_n}} style=random seed={seed}
      - large-balanced: chosen_xor.cpp n={{max_n}} xor=0 style=random seed={seed}
      - large-one-stone-at-a-time: random_piles.cpp n={{max_n}} min=256 style=one_stone seed={seed}
      - longest-game: random_piles.cpp n={{max_n}} min={{max_pile}} style=one_stone
      - largest-seed: {in: "3\n5 9 14\nrandom 4294967295\n"}
  invalid_input:
    data:
      no-piles: {in: "0\n\nrandom 0\n"}
      too-many-piles: {in: "21\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\nrandom 0\n"}
      negative-pile: {in: "1\n-1\nrandom 0\n"}
      pile-too-large: {in: "1\n501\nrandom 0\n"}
      missing-pile: {in: "2\n1\nrandom 0\n"}
      extra-pile: {in: "1\n1 1\nrandom 0\n"}
      no-champion: {in: "1\n1\n"}
      unknown-style: {in: "1\n1\nclever 0\n"}
      no-seed: {in: "1\n1\nrandom\n"}
      seed-too-large: {in: "1\n1\nrandom 4294967296\n"}
