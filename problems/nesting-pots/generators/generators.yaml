solution: /submissions/accepted/fenwick_of_heights.cpp
data:
  secret:
    data:
      - one-pot: {in: "1 1\n1 1\n"}
      - widest-gap-that-fits: {in: "2 999999\n1000000 1000000\n1 1000000\n"}
      - gap-too-wide: {in: "2 1000000\n1 1\n1000000 1000000\n"}
      - one-too-high: {in: "2 1\n1 2\n2 1\n"}
      - highest-pot-sticks-out: {in: "2 1\n1 1000000\n3 1\n"}
      - released-late: {in: "4 3\n1 2\n2 9\n5 3\n8 3\n"}
      - tiny-ties: scattered_pots.cpp n=12 g=1 max_w=4 max_h=3 seed={seed}
      - tiny-random: scattered_pots.cpp n=15 g=3 max_w=20 max_h=20 seed={seed}
      - small-one-height: scattered_pots.cpp n=60 g=4 max_w=100 max_h=1 seed={seed}
      - small-one-width: scattered_pots.cpp n=60 g=1 max_w=1 seed={seed}
      - small-rising: ramp_of_pots.cpp n=100 g=7 shape=rising seed={seed}
      - medium-ties: scattered_pots.cpp n=3000 g=2 max_w=80 max_h=40 seed={seed}
      - medium-wide-gap: scattered_pots.cpp n=3000 g=15000 seed={seed}
      - medium-noisy-ramp: ramp_of_pots.cpp n=5000 g=3 noise=40 shape=rising seed={seed}
      - medium-falling: ramp_of_pots.cpp n=5000 g=1 shape=falling seed={seed}
      - large-rising: ramp_of_pots.cpp n=70000 g=1 shape=rising seed={seed}
      - large-broken-ramp: ramp_of_pots.cpp n=100000 g=2 noise=9 shape=broken seed={seed}
      - largest-scattered-ramp: ramp_of_pots.cpp n={{max_n}} g=1 shape=scattered seed={seed}
      - largest-random: scattered_pots.cpp n={{max_n}} g=300 seed={seed}
  invalid_input:
    data:
      no-pots: {in: "0 1\n"}
      n-too-large: {in: "400001 1\n"}
      no-gap: {in: "1 0\n1 1\n"}
      gap-too-large: {in: "1 1000001\n1 1\n"}
      no-width: {in: "1 1\n0 1\n"}
      width-too-large: {in: "1 1\n1000001 1\n"}
      no-height: {in: "1 1\n1 0\n"}
      height-too-large: {in: "1 1\n1 1000001\n"}
      missing-pot: {in: "2 1\n1 1\n"}
