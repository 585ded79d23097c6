solution: /submissions/accepted/xor_to_parent.cpp
data:
  secret:
    data:
      - one-chest-true: {in: "1 1\n1 1 0"}
      - one-chest-false: {in: "1 1\n1 1 1048575"}
      - repeated-pair: {in: "2 4\n1 2 1048575\n2 1 1048575\n1 2 0\n2 1 0"}
      - tiny-one-bit: random_pairs.cpp n=5 q=10 bits=1 lies=40 seed={seed}
      - tiny-random: random_pairs.cpp n=8 q=14 bits=3 lies=30 seed={seed}
      - tiny-path: growing_group.cpp n=7 q=12 bits=4 checks=30 shape=path seed={seed}
      - small-many-groups: random_pairs.cpp n=100 q=45 bits={{bits}} lies=0 seed={seed}
      - small-all-true: random_pairs.cpp n=50 q=200 bits={{bits}} lies=0 seed={seed}
      - small-all-lies: random_pairs.cpp n=60 q=200 bits=2 lies=100 seed={seed}
      - small-star: growing_group.cpp n=101 q=200 bits={{bits}} checks=30 shape=star seed={seed}
      - medium-random: random_pairs.cpp n=2000 q=4000 bits={{bits}} lies=1 seed={seed}
      - medium-binary-tree: growing_group.cpp n=2047 q=4000 bits=10 checks=20 shape=binary seed={seed}
      - medium-sum-past-32-bits: random_pairs.cpp n=20000 q=40000 bits={{bits}} lies=0 extremes=100 seed={seed}
      - large-few-rumours: random_pairs.cpp n={{max_n}} q=100 bits={{bits}} lies=50 seed={seed}
      - large-random: random_pairs.cpp n=80000 q=90000 bits={{bits}} lies=5 seed={seed}
      - large-growing-group: growing_group.cpp n=30000 q=32000 bits=3 checks=3 shape=shallow seed={seed}
      - large-rising-pairs: growing_in_pairs.cpp n=290000 q={{max_q}} bits={{bits}} names=rising seed={seed}
      - large-falling-pairs: growing_in_pairs.cpp n={{max_n}} q={{max_q}} bits=3 names=falling seed={seed}
      - large-two-chains: two_chains.cpp pairs=50000 checks=30000 bits=3 seed={seed}
  invalid_input:
    data:
      no-chests: {in: "0 1\n1 1 0\n"}
      too-many-chests: {in: "300001 1\n1 1 0\n"}
      no-rumours: {in: "1 0\n"}
      too-many-rumours: {in: "1 300001\n"}
      chest-zero: {in: "2 1\n0 1 0\n"}
      unknown-chest: {in: "2 1\n1 3 0\n"}
      negative-claim: {in: "2 1\n1 2 -1\n"}
      claim-too-large: {in: "2 1\n1 2 1048576\n"}
      too-few-rumours: {in: "2 2\n1 2 1\n"}
