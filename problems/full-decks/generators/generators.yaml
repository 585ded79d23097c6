solution: /submissions/accepted/sums_of_random_keys.cpp
data:
  secret:
    data:
      - one-card: random_cards.cpp n=1 q=1
      - tiny-only-ones: random_cards.cpp n=6 q=10 max=1 seed={seed}
      - tiny-only-largest: random_cards.cpp n=7 q=10 min=7 seed={seed}
      - tiny-random: random_cards.cpp n=12 q=60 max=3 seed={seed}
      - tiny-one-deck: repeating_deck.cpp n=9 q=1 k=9 flaws=0 seed={seed}
      - small-two-numbers: random_cards.cpp n=200 q=1000 max=2 seed={seed}
      - small-four-numbers: random_cards.cpp n=500 q=3000 max=4 seed={seed}
      - small-flawed-decks: repeating_deck.cpp n=300 q=500 k=7 flaws=3 seed={seed}
      - small-equal-sums: lookalikes.cpp blocks=30 decks=1 order=2 seed={seed}
      - small-equal-squares: lookalikes.cpp blocks=30 decks=3 order=3 seed={seed}
      - small-equal-parities: lookalikes.cpp blocks=20 decks=2 order=5 seed={seed}
      - medium-random: random_cards.cpp n=5000 q=3000 seed={seed}
      - medium-many-decks: repeating_deck.cpp n=70000 q=300 k=2 flaws=0 seed={seed}
      - medium-equal-high-powers: lookalikes.cpp blocks=4 decks=2 order=12 seed={seed}
      - medium-flawed-decks: repeating_deck.cpp n=30000 q=3000 k=4000 flaws=2 seed={seed}
      - large-sum-past-32-bits: repeating_deck.cpp n=100000 q=20 k=99990 flaws=0 seed={seed}
      - large-forged-deck: repeating_deck.cpp n={{max_n}} q={{max_q}} k=160000 flaws=0 order=11 seed={seed}
  invalid_input:
    data:
      no-cards: {in: "0 1\n\n1 1\n"}
      too-many-cards: {in: "500001 1\n"}
      no-ranges: {in: "1 0\n1\n"}
      too-many-ranges: {in: "1 200001\n"}
      card-zero: {in: "2 1\n0 1\n1 2\n"}
      card-above-n: {in: "2 1\n1 3\n1 2\n"}
      range-starts-at-zero: {in: "2 1\n1 2\n0 2\n"}
      range-ends-too-late: {in: "2 1\n1 2\n1 3\n"}
      range-backwards: {in: "2 1\n1 2\n2 1\n"}
