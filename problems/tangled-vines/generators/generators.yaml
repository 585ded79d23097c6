solution: /submissions/accepted/press_the_cycles.cpp
data:
  secret:
    data:
      - bare-knot: tree_with_shortcuts.cpp n=1 extra=0 shape=path
      - only-loops: tree_with_shortcuts.cpp n=1 extra=3 shape=path
      - one-stem: tree_with_shortcuts.cpp n=2 extra=0 shape=path
      - doubled-stem: ring_with_tails.cpp n=2 ring=2 chords=0 tails=1
      - tiny-tree: tree_with_shortcuts.cpp n=9 extra=0 shape=uniform seed={seed}
      - tiny-odd-ring: ring_with_tails.cpp n=11 ring=5 chords=0 tails=3 seed={seed}
      - tiny-even-ring: ring_with_tails.cpp n=11 ring=4 chords=0 tails=3 seed={seed}
      - tiny-ring-with-chords: ring_with_tails.cpp n=10 ring=6 chords=3 tails=2 seed={seed}
      - tiny-mixed: tree_with_shortcuts.cpp n=10 extra=4 max=3 shape=deep seed={seed}
      - small-loops: tree_with_shortcuts.cpp n=60 extra=40 shape=caterpillar seed={seed}
      - small-doubled-stems: tree_with_shortcuts.cpp n=80 extra=50 min=1 shape=binary seed={seed}
      - medium-star: tree_with_shortcuts.cpp n=1000 extra=701 max=1 shape=star seed={seed}
      - medium-overlapping-cycles: tree_with_shortcuts.cpp n=3000 extra=150 max=30 shape=uniform seed={seed}
      - medium-necklace: tree_with_shortcuts.cpp n=5000 extra=800 max=6 shape=path seed={seed}
      - medium-dense-core: ring_with_tails.cpp n=2000 ring=500 chords=4000 tails=9 seed={seed}
      - large-ring: ring_with_tails.cpp n=60000 ring=50001 chords=10000 tails=5 seed={seed}
      - large-star: tree_with_shortcuts.cpp n={{max_n}} extra=3001 max=1 shape=star seed={seed}
      - large-path: tree_with_shortcuts.cpp n={{max_n}} extra=0 shape=path seed={seed}
      - large-mixed: tree_with_shortcuts.cpp n={{max_n}} extra=50001 max=2 shape=deep seed={seed}
      - large-star-of-chains: star_of_chains.cpp n={{max_n}} min=2 max=2 loops=3001 seed={seed}
  invalid_input:
    data:
      no-knots: {in: "0 0\n"}
      too-few-stems: {in: "2 0\n"}
      two-pieces: {in: "3 3\n1 2\n2 1\n3 3\n"}
      knot-zero: {in: "2 1\n0 1\n"}
      unknown-knot: {in: "2 1\n1 3\n"}
      missing-stem: {in: "2 2\n1 2\n"}
      # Cut short after the first flaw that the validator meets.
      too-many-knots: {in: "200001 200000\n"}
      too-many-stems: {in: "1 250001\n"}
