solution: /submissions/accepted/imaginary_cable.cpp
data:
  secret:
    data:
      - one-cable: tree_with_extras.cpp n=2 extra=0 shape=path
      - two-parallel: tree_with_extras.cpp n=2 extra=1 shape=path
      - three-parallel: tree_with_extras.cpp n=2 extra=2 shape=path
      - three-in-a-row: {in: "3 2\n2 1\n1 3"}
      - tiny-tree: tree_with_extras.cpp n=9 extra=0 shape=uniform seed={seed}
      - tiny-ring: long_corridor.cpp n=8 junctions=0 min_rails=2 max_rails=2 seed={seed}
      - tiny-random: tree_with_extras.cpp n=10 extra=4 shape=uniform seed={seed}
      - small-three-rails: long_corridor.cpp n=30 junctions=2 min_rails=3 max_rails=3 branches=30 seed={seed}
      - small-mixed: long_corridor.cpp n=60 junctions=9 min_rails=1 max_rails=3 branches=30 extra=10 seed={seed}
      - small-rings-and-branches: long_corridor.cpp n=100 junctions=4 min_rails=2 max_rails=2 branches=50 extra=20 seed={seed}
      - small-all-junctions: long_corridor.cpp n=80 junctions=78 min_rails=1 max_rails=3 seed={seed}
      - small-random: tree_with_extras.cpp n=200 extra=12 shape=deep seed={seed}
      - medium-random: tree_with_extras.cpp n=3000 extra=100 shape=path seed={seed}
      - medium-mixed: long_corridor.cpp n=5000 junctions=200 min_rails=1 max_rails=3 branches=20 extra=1000 seed={seed}
      - large-bridges-and-rings: long_corridor.cpp n={{max_n}} junctions=99998 min_rails=1 max_rails=2 seed={seed}
      - large-ring: long_corridor.cpp n={{max_n}} junctions=0 min_rails=2 max_rails=2 seed={seed}
      - large-ladder: long_corridor.cpp n={{max_n}} junctions=0 min_rails=2 max_rails=2 extra=100000 reach=2 seed={seed}
      - large-tangled-line: long_corridor.cpp n={{max_n}} junctions=0 min_rails=1 max_rails=1 extra=100001 reach=1 seed={seed}
  invalid_input:
    data:
      one-station: {in: "1 1\n1 1\n"}
      too-many-stations: {in: "100001 1\n"}
      no-cables: {in: "2 0\n"}
      too-many-cables: {in: "2 200001\n"}
      loop: {in: "2 2\n1 2\n2 2\n"}
      station-zero: {in: "2 1\n0 2\n"}
      unknown-station: {in: "2 1\n1 3\n"}
      not-connected: {in: "3 2\n1 2\n2 1\n"}
      too-few-cables: {in: "2 2\n1 2\n"}
