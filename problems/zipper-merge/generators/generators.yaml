solution: /submissions/accepted/last_zipper_of_each_range.cpp
data:
  secret:
    data:
      - two-lightest: uniform_panels.cpp n=2 max_w=1 max_z=1
      - two-heaviest: uniform_panels.cpp n=2 min={{max_value}}
      - longest-zipper-last: {in: "3\n9 5 5\n2 3\n"}
      - three-random: uniform_panels.cpp n=3 max_w=9 max_z=9 seed={seed}
      - tiny-random: uniform_panels.cpp n=7 max_w=20 max_z=20 seed={seed}
      - tiny-mixed: mixed_magnitudes.cpp n=9 max=1000 seed={seed}
      - tiny-nested: nested_halves.cpp n=8 factor=10 light=100 seed={seed}
      - small-equal-weights: uniform_panels.cpp n=30 max_w=1 seed={seed}
      - small-equal-zippers: uniform_panels.cpp n=31 max_z=1 seed={seed}
      - small-mixed: mixed_magnitudes.cpp n=50 seed={seed}
      - medium-ties: uniform_panels.cpp n=150 max_w=3 max_z=3 seed={seed}
      - large-all-largest: uniform_panels.cpp n={{max_n}} min={{max_value}}
      - large-nearly-equal: uniform_panels.cpp n=399 min=900000 seed={seed}
      - large-random: uniform_panels.cpp n={{max_n}} seed={seed}
      - large-mixed: mixed_magnitudes.cpp n={{max_n}} seed={seed}
      - large-nested: nested_halves.cpp n={{max_n}} factor=5 light=300000 seed={seed}
      - large-two-heavy: distant_heavy_panels.cpp n={{max_n}} heavy=2 light=1000 min_z=1 seed={seed}
      - large-hidden-on-the-left: hidden_last_zipper.cpp n={{max_n}} light=1000 best=123 seed={seed}
      - large-hidden-on-the-right: hidden_last_zipper.cpp n={{max_n}} light=3000 best=259 seed={seed}
  invalid_input:
    data:
      one-panel: {in: "1\n5\n\n"}
      n-too-large: {in: "401\n"}
      no-weight: {in: "2\n0 1\n1\n"}
      weight-too-large: {in: "2\n1 1000001\n1\n"}
      no-length: {in: "2\n1 1\n0\n"}
      length-too-large: {in: "2\n1 1\n1000001\n"}
      extra-zipper: {in: "2\n1 1\n1 1\n"}
      missing-panel: {in: "3\n1 1\n1 1\n"}
