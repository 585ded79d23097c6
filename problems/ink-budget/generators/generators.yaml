solution: /submissions/accepted/column_by_column.cpp
data:
  secret:
    data:
      - first-label: {in: "1\n1 1 7 3\n"}
      - free-digits: {in: "3\n1 9 0 0\n1 9 0 1\n1 9 1 0\n"}
      - last-label: random_ranges.cpp t=1 min={{max_number}} seed={seed}
      - tiny-single-labels: random_ranges.cpp t=10 max=20 length=1 seed={seed}
      - tiny-random: random_ranges.cpp t=10 max=16 seed={seed}
      - small-near-powers: near_powers.cpp t=40 bits=6 distance=1 powers=any seed={seed}
      - small-random: random_ranges.cpp t=100 max=1000 seed={seed}
      - medium-random: random_ranges.cpp t=50 max=1000000 seed={seed}
      - short-near-powers: near_powers.cpp t=1000 bits=49 distance=2 powers=same seed={seed}
      - short-high-numbers: random_ranges.cpp t=500 length=1000 seed={seed}
      - most-ink: {in: "2\n1 1000000000000000 100 100\n1 1000000000000000 99 97\n"}
      - long-near-powers: near_powers.cpp t=2000 bits=49 distance=2 powers=any seed={seed}
      - long-random: random_ranges.cpp t={{max_t}} seed={seed}
  invalid_input:
    data:
      no-orders: {in: "0\n"}
      too-many-orders: {in: "5001\n"}
      label-zero: {in: "1\n0 5 1 1\n"}
      backwards: {in: "1\n5 4 1 1\n"}
      label-too-large: {in: "1\n1 1000000000000001 1 1\n"}
      negative-drops: {in: "1\n1 5 -1 1\n"}
      too-many-drops: {in: "1\n1 5 1 101\n"}
      missing-order: {in: "2\n1 5 1 1\n"}
