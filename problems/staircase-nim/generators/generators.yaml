solution: /submissions/accepted/odd_steps.cpp
data:
  secret:
    data:
      - one-empty-step: every_position.cpp n=1 max=0
      - one-fullest-step: random_steps.cpp t=1 total=1 min={{max_coins}}
      - one-step-of-2-to-the-32: random_steps.cpp t=1 total=1 min=4294967296 max=4294967296
      - tiny-zeros-and-ones: random_steps.cpp t=8 total=28 max=1 seed={seed}
      - tiny-random: random_steps.cpp t=8 total=22 max=4 seed={seed}
      - tiny-balanced: balanced_odd_steps.cpp t=10 n=2 max=4 seed={seed}
      - tiny-high-bits: balanced_odd_steps.cpp t=8 n=2 low_bit=32 seed={seed}
      - small-lowest-bit: balanced_odd_steps.cpp t=12 n=5 high_bit=0 seed={seed}
      - small-highest-bit: balanced_odd_steps.cpp t=12 n=5 low_bit=59 seed={seed}
      - small-fullest-steps: random_steps.cpp t=10 total=60 min={{max_coins}} seed={seed}
      - every-two-steps: every_position.cpp n=2 max=5
      - every-three-steps: every_position.cpp n=3 max=7
      - every-four-steps: every_position.cpp n=4 max=4
      - every-five-steps: every_position.cpp n=5 max=3
      - medium-few-coins: random_steps.cpp t=500 total=5000 max=15 seed={seed}
      - medium-every-bit: balanced_odd_steps.cpp t=1000 n=3 seed={seed}
      - large-many-games: balanced_odd_steps.cpp t={{max_t}} n=3 seed={seed}
      - large-long-staircases: balanced_odd_steps.cpp t=8 n=5000 seed={seed}
      - large-one-game: random_steps.cpp t=1 total={{max_total}} seed={seed}
  invalid_input:
    data:
      no-games: {in: "0\n"}
      too-many-games: {in: "10001\n"}
      no-steps: {in: "1\n0\n\n"}
      too-many-steps: {in: "1\n400001\n"}
      too-many-steps-in-all: {in: "2\n1\n1\n400000\n"}
      negative-coins: {in: "1\n2\n1 -1\n"}
      too-many-coins: {in: "1\n1\n1000000000000000001\n"}
      missing-step: {in: "1\n2\n1\n"}
      extra-step: {in: "1\n1\n1 2\n"}
      missing-game: {in: "2\n1\n1\n"}
      extra-game: {in: "1\n1\n1\n1\n1\n"}
