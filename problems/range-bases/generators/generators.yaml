solution: /submissions/accepted/latest_basis.cpp
data:
  secret:
    data:
      - one-zero: random_trips.cpp n=1 q=1 max=0
      - one-largest: random_trips.cpp n=1 q=1 min={{max_value}}
      - tiny-single-bits: random_trips.cpp n=6 q=12 max=1 seed={seed}
      - tiny-random: random_trips.cpp n=6 q=15 max=15 seed={seed}
      - tiny-equal-codes: near_outliers.cpp n=8 q=15 bits=4 rank=1 outliers=1 seed={seed}
      - tiny-wide: random_trips.cpp n=5 q=10 seed={seed}
      - small-single-stations: random_trips.cpp n=30 q=40 longest=1 seed={seed}
      - small-mostly-zeros: near_outliers.cpp n=60 q=100 rank=0 outliers=8 seed={seed}
      - small-low-rank: near_outliers.cpp n=50 q=200 rank=6 outliers=6 seed={seed}
      - small-around-full-rank: random_trips.cpp n=80 q=300 seed={seed}
      - medium-narrow: random_trips.cpp n=2000 q=2000 max=1023 longest=20 seed={seed}
      - medium-full-rank: random_trips.cpp n=1000 q=500 seed={seed}
      - medium-outliers: near_outliers.cpp n=2000 q=1000 rank=20 outliers=35 seed={seed}
      - large-one-station: random_trips.cpp n=1 q={{max_q}} max=255 seed={seed}
      - large-short-trips: random_trips.cpp n=20000 q=20000 longest=50 seed={seed}
      - large-many-outliers: near_outliers.cpp n={{max_n}} q={{max_q}} rank=10 outliers=48 seed={seed}
      - large-nearly-full-rank:
          near_outliers.cpp n={{max_n}} q={{max_q}} rank=52 outliers=6 anywhere=80 seed={seed}
      - medium-rare-directions: rare_directions.cpp n=5000 q=2000 seed={seed}
      - large-rare-directions: rare_directions.cpp n={{max_n}} q={{max_q}} seed={seed}
  invalid_input:
    data:
      no-stations: {in: "0 1\n\n1 1 0\n"}
      n-too-large: {in: "100001 1\n"}
      no-passengers: {in: "1 0\n5\n"}
      q-too-large: {in: "1 100001\n"}
      negative-code: {in: "1 1\n-1\n1 1 0\n"}
      code-too-large: {in: "1 1\n1152921504606846976\n1 1 0\n"}
      station-zero: {in: "2 1\n5 6\n0 1 0\n"}
      station-past-the-end: {in: "2 1\n5 6\n1 3 0\n"}
      trip-backwards: {in: "2 1\n5 6\n2 1 0\n"}
      negative-ticket: {in: "1 1\n5\n1 1 -1\n"}
      ticket-too-large: {in: "1 1\n5\n1 1 1152921504606846976\n"}
      passenger-missing: {in: "1 2\n5\n1 1 0\n"}
      passenger-extra: {in: "1 1\n5\n1 1 0\n1 1 0\n"}
