solution: /submissions/accepted/basis_of_cycles.cpp
data:
  secret:
    data:
      - one-island: random_bridges.cpp n=1 m=0
      - one-largest-loop: random_bridges.cpp n=1 m=1 min={{max_value}}
      - tiny-only-zeros: random_bridges.cpp n=2 m=6 max=0 seed={seed}
      - tiny-loops: random_bridges.cpp n=1 m=4 max=255 seed={seed}
      - tiny-parallel: random_bridges.cpp n=2 m=7 seed={seed}
      - tiny-random: random_bridges.cpp n=5 m=7 max=63 seed={seed}
      - tiny-tree: low_rank_cycles.cpp n=7 m=6 shape=uniform rank=0 seed={seed}
      - tiny-cut-off: low_rank_cycles.cpp n=8 m=9 shape=path bits=12 rank=2 cut_off=4 seed={seed}
      - small-zero-cycles: low_rank_cycles.cpp n=20 m=60 shape=star rank=0 seed={seed}
      - small-low-rank: low_rank_cycles.cpp n=30 m=60 shape=binary rank=6 seed={seed}
      - small-random: random_bridges.cpp n=25 m=65 seed={seed}
      - medium-exit-out-of-reach: random_bridges.cpp n=2000 m=900 seed={seed}
      - medium-full-rank: random_bridges.cpp n=300 m=2000 seed={seed}
      - medium-cut-off: low_rank_cycles.cpp n=2000 m=3000 shape=caterpillar rank=4 cut_off=900 seed={seed}
      - medium-dense-outliers: low_rank_cycles.cpp n=12 m=5000 shape=uniform rank=15 outliers=25 seed={seed}
      - most-islands-no-bridges: random_bridges.cpp n={{max_n}} m=0
      - large-path: low_rank_cycles.cpp n={{max_n}} m={{max_n}} shape=path rank=1 seed={seed}
      - large-nearly-full-rank: low_rank_cycles.cpp n=1000 m={{max_m}} shape=star rank=54 seed={seed}
      - large-outliers:
          low_rank_cycles.cpp n={{max_n}} m={{max_m}} shape=deep rank=30 outliers=15 cut_off=500 seed={seed}
      - tiny-twin-bridges: {in: "3 3\n1 2 0\n2 3 4106\n1 2 0\n"}
  invalid_input:
    data:
      no-islands: {in: "0 0\n"}
      n-too-large: {in: "100001 0\n"}
      negative-m: {in: "1 -1\n"}
      m-too-large: {in: "1 200001\n"}
      u-zero: {in: "2 1\n0 1 5\n"}
      u-past-the-end: {in: "2 1\n3 1 5\n"}
      v-zero: {in: "2 1\n1 0 5\n"}
      v-past-the-end: {in: "2 1\n1 3 5\n"}
      negative-number: {in: "2 1\n1 2 -1\n"}
      number-too-large: {in: "2 1\n1 2 1152921504606846976\n"}
      bridge-missing: {in: "2 2\n1 2 5\n"}
      bridge-extra: {in: "2 0\n1 2 5\n"}
