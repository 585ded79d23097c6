solution: /submissions/accepted/lightest_for_each_joy.cpp
data:
  secret:
    data:
      subtask1:
        test_group.yaml:
          max_score: 20
          input_validator_args: [subtask=1]
        data:
          - one-thing: {in: "1 1\n1 1\n"}
          - best-crate-takes-the-wrong-thing: {in: "3 10\n10 9\n5 4\n5 4\n"}
          - one-gram-decides: {in: "4 1000000000\n500000001 7\n499999999 5\n500000000 6\n1000000000 8\n"}
          - tiny-random: independent_things.cpp n=8 c=20 max_w=12 max_v=9 seed={seed}
          - small-all-heaviest: independent_things.cpp n={{small_n}} c={{max_weight}} min_w={{max_weight}} max_w={{max_weight}} seed={seed}
          - small-random: independent_things.cpp n={{small_n}} c={{max_weight}} max_w=600000000 seed={seed}
          - small-proportional: proportional_things.cpp n={{small_n}} rate=100000 noise=9 seed={seed}
      subtask2:
        test_group.yaml:
          max_score: 40
          input_validator_args: [subtask=2]
        data:
          - light-nothing-fits: independent_things.cpp n=50 c=1 min_w=2 max_w={{max_weight}} seed={seed}
          - light-everything-fits: independent_things.cpp n={{max_n}} c=199 max_w=1 min_v={{max_joy}}
          - light-few-fit: independent_things.cpp n={{max_n}} c={{small_capacity}} max_w=30000 seed={seed}
          - light-many-fit: independent_things.cpp n={{max_n}} c={{small_capacity}} max_w=300 seed={seed}
          - light-proportional: proportional_things.cpp n=150 rate=1 step=4 max_v=200 slack=3 seed={seed}
          - light-best-ratio-left-out: proportional_things.cpp n=150 rate=1 step=4 max_v=200 odd=1 seed={seed}
          - light-two-kinds: two_kinds.cpp a=101 b=64 take_a=81 take_b=17 rate=1 seed={seed}
      subtask3:
        test_group.yaml:
          max_score: 40
          require_pass: [secret/subtask1, secret/subtask2]
        data:
          - heavy-few-fit: independent_things.cpp n={{max_n}} c={{max_weight}} max_w={{max_weight}} seed={seed}
          - heavy-many-fit: independent_things.cpp n={{max_n}} c={{max_weight}} max_w=20000000 seed={seed}
          - heavy-large-joys: independent_things.cpp n={{max_n}} c=999999999 min_w=5000000 max_w=6000000 min_v=950 seed={seed}
          - heavy-exact-fit: proportional_things.cpp n={{max_n}} rate=16001 step=7 seed={seed}
          - heavy-one-gram-short: proportional_things.cpp n={{max_n}} rate=15013 step=2 slack=-1 seed={seed}
          - heavy-nearly-proportional: proportional_things.cpp n={{max_n}} rate=16000 noise=20 step=10 slack=-300 seed={seed}
          - heavy-best-ratio-left-out: proportional_things.cpp n={{max_n}} rate=15511 step=6 odd=1 seed={seed}
          - heavy-two-kinds: two_kinds.cpp a=987 b=610 take_a=27 take_b=71 rate=12000 noise=100 seed={seed}
          - heavy-two-narrow-kinds: two_kinds.cpp a=997 b=720 spread=2 take_a=70 take_b=25 rate=10000 noise=90 seed={seed}
          - heavy-one-best-set: two_kinds.cpp a=1000 b=800 spread=200 take_a=50 take_b=50 rate=11000 noise=100 seed={seed}
  invalid_input:
    data:
      no-things: {in: "0 5\n"}
      n-too-large: {in: "201 5\n"}
      no-capacity: {in: "1 0\n1 1\n"}
      capacity-too-large: {in: "1 1000000001\n1 1\n"}
      no-weight: {in: "1 5\n0 1\n"}
      weight-too-large: {in: "1 5\n1000000001 1\n"}
      no-joy: {in: "1 5\n1 0\n"}
      joy-too-large: {in: "1 5\n1 1001\n"}
      missing-thing: {in: "2 5\n1 1\n"}
      n-too-large-for-subtask1:
        generate: independent_things.cpp n=17 c=5 max_w=5
        yaml: {input_validator_args: [subtask=1]}
      capacity-too-large-for-subtask2:
        in: "1 10001\n1 1\n"
        yaml: {input_validator_args: [subtask=2]}
