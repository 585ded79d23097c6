solution: /submissions/accepted/sorted_neighbours.cpp
data:
  secret:
    data:
      - hall-empties: {in: "1 1\n0\n2 0"}
      - two-numbers-in-all: {in: "1 1\n1\n1 0"}
      - farthest-pair: {in: "1 5\n1099511627775\n1 0\n2 1099511627775\n2 0\n1 1099511627775\n1 1099511627775"}
      - two-largest-are-closest: {in: "2 1\n4294967297 0\n1 4294967296"}
      - tiny-repeats: random_visits.cpp n=2 q=30 bits=2 leaves=50 shape=uniform seed={seed}
      - tiny-random: random_visits.cpp n=4 q=30 bits=6 leaves=50 shape=uniform seed={seed}
      - tiny-extremes: random_visits.cpp n=3 q=30 bits={{bits}} leaves=55 shape=extreme seed={seed}
      - small-twins: brief_twins.cpp n=16 q=101 bits=8 noise=3 seed={seed}
      - small-often-empty: random_visits.cpp n=1 q=1000 bits={{bits}} leaves=55 shape=uniform seed={seed}
      - small-consecutive: random_visits.cpp n=100 q=300 bits=20 leaves=65 shape=dense seed={seed}
      - small-clusters: random_visits.cpp n=60 q=400 bits={{bits}} leaves=58 shape=clustered seed={seed}
      - small-comb: random_visits.cpp n=20 q=400 bits={{bits}} leaves=52 shape=comb seed={seed}
      - medium-many-ties: random_visits.cpp n=1000 q=3000 bits={{bits}} leaves=50 shape=spread seed={seed}
      - medium-only-leaving: random_visits.cpp n=2000 q=2000 bits={{bits}} leaves=100 shape=uniform seed={seed}
      - medium-only-entering: random_visits.cpp n=1 q=3000 bits=22 leaves=0 shape=uniform seed={seed}
      - medium-twins: brief_twins.cpp n=2000 q=2000 bits={{bits}} noise=28 seed={seed}
      - large-all-equal: random_visits.cpp n=100000 q=100 bits=0 leaves=50 shape=uniform seed={seed}
      - large-twins: brief_twins.cpp n={{max_n}} q={{max_q}} bits=33 noise=3 seed={seed}
  invalid_input:
    data:
      no-visitors: {in: "0 1\n\n1 1\n"}
      too-many-visitors: {in: "400001 1\n"}
      no-events: {in: "1 0\n1\n"}
      too-many-events: {in: "1 200001\n"}
      negative-badge: {in: "1 1\n-1\n1 1\n"}
      badge-too-large: {in: "1 1\n1\n1 1099511627776\n"}
      unknown-kind: {in: "1 1\n1\n3 1\n"}
      stranger-leaves: {in: "1 1\n1\n2 2\n"}
      leaves-twice: {in: "2 2\n1 2\n2 1\n2 1\n"}
