solution: /submissions/accepted/earliest_closing_first.cpp
data:
  secret:
    data:
      - first-day: shaped_openings.cpp n=1 d=1 max=1 shape=uniform
      - last-day: shaped_openings.cpp n=2 d={{max_day}} min={{max_day}} shape=uniform
      - longest-visit-reaches: {in: "2 1000000000000\n1000000000000 1000000000000\n1 1"}
      - one-day-too-short: {in: "2 999999999999\n1000000000000 1000000000000\n1 1"}
      - busiest-day-is-a-mistake: {in: "6 1\n1 1\n1 3\n1 3\n3 5\n3 5\n5 5"}
      - long-stall-hides-short-ones: {in: "4 2\n1 20\n3 3\n7 8\n12 12"}
      - tiny-random: shaped_openings.cpp n=10 d=2 max=30 shape=uniform seed={seed}
      - tiny-borderline: borderline_gaps.cpp n=12 d=3 seed={seed}
      - tiny-wide-borderline: borderline_gaps.cpp n=11 d=40000000000 seed={seed}
      - small-nested: shaped_openings.cpp n=50 d=1 shape=nested seed={seed}
      - small-single-days: borderline_gaps.cpp n=100 d=1 seed={seed}
      - small-equal-days: shaped_openings.cpp n=300 d=3 max=400 shape=brief seed={seed}
      - medium-uniform: shaped_openings.cpp n=3000 d=1000000 shape=uniform seed={seed}
      - medium-borderline: borderline_gaps.cpp n=5000 d=1000 seed={seed}
      - medium-brief: shaped_openings.cpp n=30000 d=20000000 shape=brief seed={seed}
      - large-chain: shaped_openings.cpp n={{max_n}} d=500 max=9999999999 shape=chain seed={seed}
  invalid_input:
    data:
      no-stalls: {in: "0 1\n"}
      n-too-large: {in: "300001 1\n"}
      d-zero: {in: "1 0\n1 1\n"}
      d-too-large: {in: "1 1000000000001\n1 1\n"}
      day-zero: {in: "1 1\n0 1\n"}
      day-too-large: {in: "1 1\n1 1000000000001\n"}
      closes-before-opening: {in: "1 1\n3 2\n"}
      too-few-stalls: {in: "2 1\n1 1\n"}
