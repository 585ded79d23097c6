solution: /submissions/accepted/two_pointers.cpp
data:
  secret:
    data:
      - one-weight-fits: {in: "1 1 1\n1\n"}
      - one-weight-both-choices: {in: "1 0 7\n7\n"}
      - one-weight-no-choice: {in: "1 1 6\n7\n"}
      - only-the-empty-set: {in: "3 0 0\n1 2 1\n"}
      - only-the-full-set: {in: "5 31 31\n4 16 1 8 2\n"}
      - range-above-every-total: given_range.cpp n=6 l={{max_total}} r={{max_total}} seed={seed}
      - tiny-equal-weights: given_range.cpp n=7 min=3 max=3 l=6 r=11
      - tiny-random: ends_at_totals.cpp n=8 max=9 range=between seed={seed}
      - small-one-total: ends_at_totals.cpp n=13 max=20 range=point seed={seed}
      - small-just-inside: ends_at_totals.cpp n=16 range=inside seed={seed}
      - small-rounded-totals: ends_at_totals.cpp n=21 min=999999999999990 range=point seed={seed}
      - medium-random: ends_at_totals.cpp n=27 range=between seed={seed}
      - largest-close-weights: ends_at_totals.cpp n={{max_n}} min=900000000000000 range=between seed={seed}
      - largest-odd-count: ends_at_totals.cpp n=37 range=inside seed={seed}
      - largest-one-total: ends_at_totals.cpp n={{max_n}} min=500000000000000 range=point seed={seed}
      - largest-rounded-totals: ends_at_totals.cpp n={{max_n}} min=999999000000000 range=between seed={seed}
      - largest-equal-weights: ends_at_totals.cpp n={{max_n}} min={{max_weight}} range=point
      - largest-every-choice: given_range.cpp n={{max_n}} l=0 r={{max_total}} seed={seed}
      - largest-high-range: given_range.cpp n={{max_n}} min=950000000000000 l=31200000000000000 r=36100000000000000 seed={seed}
  invalid_input:
    data:
      no-weights: {in: "0 0 0\n\n"}
      too-many-weights: {in: "39 0 0\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n"}
      negative-end: {in: "1 -1 1\n1\n"}
      end-too-large: {in: "1 0 40000000000000001\n1\n"}
      ends-swapped: {in: "1 2 1\n1\n"}
      zero-weight: {in: "1 0 1\n0\n"}
      weight-too-large: {in: "1 0 1\n1000000000000001\n"}
      missing-weight: {in: "2 0 1\n1\n"}
      extra-weight: {in: "1 0 1\n1 1\n"}
