solution: /submissions/accepted/tree_of_joins.cpp
data:
  secret:
    data:
      - lowest-road: random_valley.cpp n=2 shape=path extra=0 q=1 max=1
      - highest-road: random_valley.cpp n=2 shape=path extra=0 q=2 min={{max_height}}
      - parallel-roads: random_valley.cpp n=2 shape=path extra=6 q=2 max=50 seed={seed}
      - equal-heights-far-apart: {in: "5 4 4\n1 2 5\n2 3 1\n3 4 5\n4 5 5\n1 2\n3 4\n5 4\n1 5\n"}
      - tiny-all-level: random_valley.cpp n=7 shape=uniform extra=3 q=12 min=4 max=4 seed={seed}
      - tiny-random: random_valley.cpp n=8 shape=uniform extra=6 q=20 max=9 seed={seed}
      - small-star: random_valley.cpp n=30 shape=star extra=0 q=60 max=8 seed={seed}
      - small-terraces: long_slope.cpp n=64 q=100 flat=5 ends=32 seed={seed}
      - small-dense: random_valley.cpp n=40 shape=uniform extra=500 q=100 seed={seed}
      - medium-binary-tree: random_valley.cpp n=511 shape=binary extra=0 q=1000 max=20 seed={seed}
      - medium-path: random_valley.cpp n=1025 shape=path extra=5 q=2000 seed={seed}
      - medium-few-heights: random_valley.cpp n=3000 shape=deep extra=2000 q=3000 max=5 seed={seed}
      - large-random: random_valley.cpp n=50000 shape=uniform extra=50001 q=30000 max=99999 seed={seed}
      # In any order of the roads, the tree of joins is n deep, and all its joins have the same height.
      - largest-level-star: random_valley.cpp n={{max_n}} shape=star extra=0 q={{max_q}} max=1 seed={seed}
      - largest-slope: long_slope.cpp n={{max_n}} q={{max_q}} flat=1 ends=5000 seed={seed}
  invalid_input:
    data:
      one-village: {in: "1 0 1\n1 1\n"}
      too-many-villages: {in: "100001 100000 1\n"}
      too-many-roads: {in: "2 100001 1\n"}
      no-questions: {in: "2 1 0\n1 2 1\n"}
      too-many-questions: {in: "2 1 100001\n"}
      not-connected: {in: "3 2 1\n1 2 1\n2 1 1\n1 2\n"}
      road-to-itself: {in: "2 2 1\n1 2 1\n1 1 1\n1 2\n"}
      height-zero: {in: "2 1 1\n1 2 0\n1 2\n"}
      road-too-high: {in: "2 1 1\n1 2 1000000001\n1 2\n"}
      same-village-twice: {in: "2 1 1\n1 2 1\n2 2\n"}
      unknown-village: {in: "2 1 1\n1 2 1\n1 3\n"}
      missing-question: {in: "2 1 2\n1 2 1\n1 2\n"}
