solution: /submissions/accepted/tree_of_summaries.cpp
data:
  secret:
    data:
      subtask1:
        test_group.yaml:
          max_score: 15
          input_validator_args: [subtask=1]
        data:
          - one-worst-game: uniform_scores.cpp n=1 q=1 corrections=0 shape=uniform max=-{{max_score}}
          - one-game-corrected: {in: "1 5\n1000000000\n2 1 1\n1 1 -1000000000\n2 1 1\n1 1 1000000000\n2 1 1"}
          - whole-season-corrected: {in: "4 7\n3 -5 -2 4\n2 1 4\n1 2 1\n2 1 4\n1 4 -6\n2 1 4\n1 1 9\n2 1 4"}
          - tiny-all-negative: uniform_scores.cpp n=6 q=15 corrections=30 shape=uniform min=-9 max=-1 seed={seed}
          - tiny-random: uniform_scores.cpp n=8 q=60 corrections=40 shape=uniform min=-5 max=5 seed={seed}
          - small-all-positive: uniform_scores.cpp n=33 q=40 corrections=30 shape=wide min=900000000 seed={seed}
          - small-disasters: rare_disasters.cpp n={{tiny_size}} q={{tiny_size}} corrections=30 shape=uniform every=5 gain=20 seed={seed}
      subtask2:
        test_group.yaml:
          max_score: 25
          input_validator_args: [subtask=2]
          require_pass: [secret/subtask1]
        data:
          - small-many-corrections: uniform_scores.cpp n=128 q=2000 corrections=70 shape=uniform seed={seed}
          - medium-brief-ranges: uniform_scores.cpp n=1025 q=1000 corrections=30 shape=brief min=-9 max=9 seed={seed}
          - medium-wide-ranges: rare_disasters.cpp n={{small_size}} q={{small_size}} corrections=10 shape=wide every=30 gain=9 seed={seed}
      subtask3:
        test_group.yaml:
          max_score: 25
          input_validator_args: [subtask=3]
        data:
          - tiny-fixed: uniform_scores.cpp n=13 q=80 corrections=0 shape=uniform min=-9 max=9 seed={seed}
          - small-fixed-disasters: rare_disasters.cpp n=300 q=500 corrections=0 shape=uniform every=8 gain=100000000 seed={seed}
          - small-fixed-largest: uniform_scores.cpp n=200 q=50 corrections=0 shape=nested min={{max_score}} seed={seed}
          - large-fixed: uniform_scores.cpp n={{max_n}} q={{max_q}} corrections=0 shape=wide min=-7 max=9 seed={seed}
      subtask4:
        test_group.yaml:
          max_score: 35
          require_pass: [secret/subtask1, secret/subtask2, secret/subtask3]
        data:
          - medium-largest-scores: uniform_scores.cpp n=20000 q=2000 corrections=50 shape=uniform min=-500000000 seed={seed}
          - large-disasters: rare_disasters.cpp n=131073 q=20000 corrections=50 shape=uniform every=200 gain=9 seed={seed}
          - large-wide-ranges: uniform_scores.cpp n={{max_n}} q={{max_q}} corrections=25 shape=wide min=-5 max=9 seed={seed}
  invalid_input:
    data:
      no-games: {in: "0 1\n\n2 1 1\n"}
      n-too-large: {in: "300001 1\n"}
      no-requests: {in: "1 0\n1\n"}
      q-too-large: {in: "1 100001\n"}
      score-too-low: {in: "1 1\n-1000000001\n2 1 1\n"}
      score-too-high: {in: "1 1\n1000000001\n2 1 1\n"}
      unknown-kind: {in: "1 2\n1\n3 1 1\n2 1 1\n"}
      game-zero: {in: "1 2\n1\n1 0 1\n2 1 1\n"}
      game-too-late: {in: "1 2\n1\n1 2 1\n2 1 1\n"}
      correction-too-high: {in: "1 2\n1\n1 1 1000000001\n2 1 1\n"}
      range-starts-at-zero: {in: "1 1\n1\n2 0 1\n"}
      range-ends-too-late: {in: "1 1\n1\n2 1 2\n"}
      range-backwards: {in: "2 1\n1 1\n2 2 1\n"}
      no-question: {in: "1 1\n1\n1 1 1\n"}
      n-too-large-for-subtask1:
        generate: uniform_scores.cpp n=101 q=1 corrections=0 shape=uniform
        yaml: {input_validator_args: [subtask=1]}
      q-too-large-for-subtask2:
        generate: uniform_scores.cpp n=1 q=5001 corrections=0 shape=uniform
        yaml: {input_validator_args: [subtask=2]}
      correction-in-subtask3:
        in: "1 2\n1\n1 1 2\n2 1 1\n"
        yaml: {input_validator_args: [subtask=3]}
