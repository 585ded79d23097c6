solution: /submissions/accepted/merge_with_a_capped_step.cpp
data:
  secret:
    data:
      - no-clicks: {in: "2\n1 0\n2\n0\n1 0\n2\n1\n"}
      - rings-at-both-ends: {in: "2\n2 12\n4 6\n0 0\n2 11\n4 6\n0 0\n"}
      - equal-gears: {in: "2\n2 20\n5 5\n2 3\n2 20\n5 5\n2 2\n"}
      - tiny-planted: planted_moment.cpp t=8 n=2 d=60 max=8 spring=full seed={seed}
      - tiny-mixed: mixed_magnitudes.cpp t=30 n=3 d=200 max=9 seed={seed}
      - small-tight: planted_moment.cpp t=200 n=3 d=300 max=12 spring=tight seed={seed}
      - small-many-gears: planted_moment.cpp t=100 n={{max_n}} d=5000 max=10 spring=full seed={seed}
      - most-rings: {in: "1\n1 1000000000000000000\n2\n0\n"}
      - largest-gears: {in: "2\n2 1000000000000000000\n1000000000 999999999\n1 999999998\n1 999999999\n1000000000\n999999999\n"}
      # The least common multiple is 2^64 + 2^29, which wraps round to a small step.
      - step-wraps-round: {in: "1\n3 1000000000000000000\n536870912 43 799063683\n0 0 0\n"}
      - medium-many-rings: planted_moment.cpp t=300 n=4 max=5000 spring=full seed={seed}
      - medium-shared-factor: planted_moment.cpp t=300 n=5 factor=720720 spring=full seed={seed}
      - medium-step-near-the-spring: planted_moment.cpp t=300 n=7 max=2500 spring=full seed={seed}
      - medium-early-moment: planted_moment.cpp t=300 n={{max_n}} d=1000000 spoiled=50 spring=full seed={seed}
      - large-mixed: mixed_magnitudes.cpp t={{max_t}} n=4 seed={seed}
      - large-two-gears: planted_moment.cpp t={{max_t}} n=2 spring=full seed={seed}
      - large-tight: planted_moment.cpp t={{max_t}} n={{max_n}} spring=tight seed={seed}
  invalid_input:
    data:
      no-boxes: {in: "0\n"}
      too-many-boxes: {in: "1001\n"}
      no-gears: {in: "1\n0 5\n\n\n"}
      too-many-gears: {in: "1\n11 5\n2 2 2 2 2 2 2 2 2 2 2\n0 0 0 0 0 0 0 0 0 0 0\n"}
      negative-spring: {in: "1\n1 -1\n2\n0\n"}
      spring-too-long: {in: "1\n1 1000000000000000001\n2\n0\n"}
      one-tooth: {in: "1\n1 5\n1\n0\n"}
      too-many-teeth: {in: "1\n1 5\n1000000001\n0\n"}
      negative-place: {in: "1\n1 5\n4\n-1\n"}
      place-too-large: {in: "1\n2 5\n9 4\n4 4\n"}
      missing-box: {in: "2\n1 5\n4\n0\n"}
