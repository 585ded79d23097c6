solution: /submissions/accepted/fold_the_branches.cpp
data:
  secret:
    data:
      - bare-root: shaped_tree.cpp n=1 shape=path
      - one-branch-upside-down: {in: "2\n2 1\n"}
      - tiny-star: shaped_tree.cpp n=6 shape=star seed={seed}
      - tiny-random: shaped_tree.cpp n=9 shape=uniform seed={seed}
      - tiny-twins: twin_crowns.cpp crown=5 trunk=2 shape=uniform seed={seed}
      - tiny-limbs: long_limbs.cpp n=16 limbs=4 seed={seed}
      - tiny-deep: shaped_tree.cpp n=18 shape=deep seed={seed}
      - small-binary: shaped_tree.cpp n=100 shape=binary seed={seed}
      - small-twins-cancel: twin_crowns.cpp crown=150 trunk=0 shape=deep seed={seed}
      - medium-caterpillar: shaped_tree.cpp n=3000 shape=caterpillar seed={seed}
      - medium-broom: shaped_tree.cpp n=3001 shape=broom seed={seed}
      - medium-shallow: shaped_tree.cpp n=5000 shape=shallow seed={seed}
      - large-star: shaped_tree.cpp n=100000 shape=star seed={seed}
      - large-random: shaped_tree.cpp n=100000 shape=uniform seed={seed}
      - large-limbs: long_limbs.cpp n=100000 limbs=40 seed={seed}
      - large-twins: twin_crowns.cpp crown=49000 trunk=1999 shape=uniform seed={seed}
      - large-path: shaped_tree.cpp n={{max_n}} shape=path seed={seed}
      - large-caterpillar: shaped_tree.cpp n={{max_n}} shape=caterpillar seed={seed}
      - large-broom: shaped_tree.cpp n=150001 shape=broom seed={seed}
  invalid_input:
    data:
      no-joints: {in: "0\n"}
      n-too-large: {in: "300001\n"}
      joint-zero: {in: "2\n0 1\n"}
      joint-past-the-end: {in: "2\n1 3\n"}
      branch-to-itself: {in: "2\n2 2\n"}
      repeated-branch: {in: "3\n1 2\n2 1\n"}
      cycle-away-from-the-root: {in: "4\n2 3\n3 4\n4 2\n"}
      too-few-branches: {in: "3\n1 2\n"}
      too-many-branches: {in: "2\n1 2\n1 2\n"}
      weighted-branch: {in: "2\n1 2 5\n"}
