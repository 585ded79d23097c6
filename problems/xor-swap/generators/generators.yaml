solution: /submissions/accepted/three_xors.cpp
data:
  secret:
    data:
      - one-zero: random_swaps.cpp n=1 q=1 max=0
      - one-largest: random_swaps.cpp n=1 q=1 min={{max_value}}
      - two-swapped: sweep.cpp n=2 q=1 max=9 with=next seed={seed}
      - two-swapped-back: sweep.cpp n=2 q=2 max=9 with=mirror seed={seed}
      - tiny-rotation: sweep.cpp n=4 q=3 max=9 with=next seed={seed}
      - tiny-reversal: sweep.cpp n=7 q=4 max=99 with=mirror seed={seed}
      - tiny-all-same-register: random_swaps.cpp n=5 q=5 min=1 max=9 same=100 seed={seed}
      - tiny-equal-values: random_swaps.cpp n=5 q=8 min=7 max=7 seed={seed}
      - tiny-wide: random_swaps.cpp n=4 q=4 seed={seed}
      - small-zeros-and-ones: random_swaps.cpp n=30 q=40 max=1 same=20 seed={seed}
      - small-near-the-largest: random_swaps.cpp n=20 q=30 min=999999999999999950 seed={seed}
      - small-through-the-first: sweep.cpp n=50 q=120 with=first seed={seed}
      - medium-random: random_swaps.cpp n=2000 q=2000 same=10 seed={seed}
      - medium-rotation: sweep.cpp n=3000 q=2999 with=next seed={seed}
      - large-few-registers: random_swaps.cpp n=10 q={{max_q}} seed={seed}
      - large-one-swap: sweep.cpp n={{max_n}} q=1 with=mirror seed={seed}
      - large-rotation: sweep.cpp n={{max_n}} q={{max_q}} max=999999 with=next seed={seed}
      - large-random: random_swaps.cpp n={{max_n}} q={{max_q}} same=5 seed={seed}
  invalid_input:
    data:
      first-position-past-the-end: {in: "2 1\n5 6\n3 1\n"}
      first-position-zero: {in: "2 1\n5 6\n0 1\n"}
      leading-zero: {in: "2 1\n05 6\n1 2\n"}
      negative-value: {in: "1 1\n-1\n1 1\n"}
      no-swaps: {in: "1 0\n5\n"}
      no-values: {in: "0 1\n\n1 1\n"}
      second-position-past-the-end: {in: "2 1\n5 6\n1 3\n"}
      second-position-zero: {in: "2 1\n5 6\n1 0\n"}
      swaps-on-one-line: {in: "2 2\n5 6\n1 2 2 1\n"}
      too-few-swaps: {in: "2 2\n5 6\n1 2\n"}
      too-many-swaps: {in: "2 1\n5 6\n1 2\n2 1\n"}
      value-too-large: {in: "1 1\n1000000000000000001\n1 1\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      n-too-large: {in: "200001 1\n"}
      q-too-large: {in: "1 200001\n"}
