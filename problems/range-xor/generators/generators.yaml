solution: /submissions/accepted/period_of_four.cpp
data:
  secret:
    data:
      - only-zero: every_range.cpp min=0 size=1
      - only-largest: every_range.cpp min={{max_value}} size=1
      - tiny-from-zero: every_range.cpp min=0 size=4
      - tiny-every-remainder: every_range.cpp min=5 size=8
      - tiny-random: random_ranges.cpp t=6 max=50 seed={seed}
      - tiny-single-tickets: random_ranges.cpp t=8 max_gap=0 seed={seed}
      - small-around-2-to-the-31: every_range.cpp min=2147483644 size=8
      - small-around-2-to-the-32: every_range.cpp min=4294967292 size=8
      - small-near-the-largest: every_range.cpp min=999999999999999991 size=10
      - whole-range: random_ranges.cpp t=1 min_gap={{max_value}}
      - small-nearly-whole: random_ranges.cpp t=60 min_gap=999999999999999993 seed={seed}
      - medium-every-range: every_range.cpp min=0 size=70
      - medium-across-powers: across_powers.cpp t=2000 radius=9 seed={seed}
      - medium-short: random_ranges.cpp t=2000 max_gap=10000 seed={seed}
      - large-across-powers: across_powers.cpp t={{max_t}} radius=100 seed={seed}
      - large-every-length: random_ranges.cpp t={{max_t}} seed={seed}
      - large-long: random_ranges.cpp t={{max_t}} min_gap=500000000000000000 seed={seed}
  invalid_input:
    data:
      no-rolls: {in: "0\n"}
      negative-start: {in: "1\n-1 4\n"}
      end-too-large: {in: "1\n0 1000000000000000001\n"}
      end-before-start: {in: "1\n5 4\n"}
      no-end: {in: "1\n5\n"}
      too-few-rolls: {in: "2\n1 2\n"}
      too-many-rolls: {in: "1\n1 2\n1 2\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      t-too-large: {in: "50001\n"}
