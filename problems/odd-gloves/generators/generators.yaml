solution: /submissions/accepted/pair_sorted_neighbours.cpp
data:
  secret:
    data:
      - one-glove: random_sizes.cpp n=1 p={{max_percent}} max=1 spread=uniform
      - two-largest: random_sizes.cpp n=2 p=0 min={{max_size}} spread=uniform
      - smallest-and-largest: {in: "2 100\n1000000000 1"}
      - exactly-double: {in: "2 100\n1000000000 500000000"}
      - closest-pair-is-a-mistake: {in: "4 10\n110 100 122 111"}
      - rounded-down-as-doubles: {in: "6 15\n100 115 200 230 400 460"}
      - limit-rounded-down: {in: "4 82\n546 50 300 91"}
      - percentage-rounded-up: {in: "2 28\n32 25"}
      - too-large-by-the-least-amount: {in: "2 7\n963000061 900000057"}
      - tiny-all-alike: random_sizes.cpp n=7 p=0 min=5 max=5 spread=uniform
      - tiny-random: random_sizes.cpp n=12 p=10 max=60 spread=uniform seed={seed}
      - tiny-ladder: borderline_ladder.cpp n=16 p=25 start=16 seed={seed}
      - tiny-ladder-of-large-sizes: borderline_ladder.cpp n=15 p=7 start=300000000 seed={seed}
      - small-doubling-ladder: borderline_ladder.cpp n=40 p={{max_percent}} start=1 seed={seed}
      - small-magnitudes: random_sizes.cpp n=100 p=20 spread=magnitudes seed={seed}
      - medium-ladder: borderline_ladder.cpp n=3000 p=1 start=100 seed={seed}
      - medium-magnitudes: random_sizes.cpp n=2500 p=1 spread=magnitudes seed={seed}
      - large-magnitudes: random_sizes.cpp n=300001 p=1 spread=magnitudes seed={seed}
      - large-only-equal-sizes: random_sizes.cpp n={{max_n}} p=0 max=999999 spread=uniform seed={seed}
      - large-converging: converging_sizes.cpp n={{max_n}} p=0 max=999999 seed={seed}
  invalid_input:
    data:
      no-gloves: {in: "0 5\n\n"}
      n-too-large: {in: "1000001 5\n"}
      negative-percent: {in: "2 -1\n1 1\n"}
      percent-too-large: {in: "2 101\n1 1\n"}
      size-zero: {in: "2 5\n0 1\n"}
      size-too-large: {in: "2 5\n1 1000000001\n"}
      too-few-sizes: {in: "3 5\n1 1\n"}
