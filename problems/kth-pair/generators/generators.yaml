solution: /submissions/accepted/walk_together.cpp
data:
  secret:
    data:
      1-few-players:
        test_group.yaml: {max_score: 15, input_validator_args: [subtask=1]}
        data:
          - two-zeros: random_values.cpp n=2 bits=0
          - tiny-repeats: random_values.cpp n=7 bits=2 seed={seed}
          - tiny-last-game: random_values.cpp n=8 k=28 extreme=70 seed={seed}
          # 16 consecutive numbers give 8 games a day.
          - small-last-game-of-a-day: shaped_trie.cpp n=16 k=40 shape=dense seed={seed}
          - small-first-game-of-a-day: shaped_trie.cpp n=16 k=41 shape=dense seed={seed}
          - small-comb: shaped_trie.cpp n=60 shape=comb seed={seed}
          - medium-random: random_values.cpp n={{small_n}} seed={seed}
      2-first-game:
        test_group.yaml: {max_score: 15, input_validator_args: [subtask=2]}
        data:
          - five-zeros: {in: "5 1\n0 0 0 0 0\n"}
          - two-wide: random_values.cpp n=2 k=1 seed={seed}
          - small-with-a-repeat: random_values.cpp n=30 k=1 extreme=20 seed={seed}
          - medium-first-game: random_values.cpp n=2000 k=1 seed={seed}
          - large-one-close-pair: one_close_pair.cpp n={{max_n}} bits=24 seed={seed}
      3-small-numbers:
        test_group.yaml: {max_score: 20, input_validator_args: [subtask=3]}
        data:
          # Twice each of 1,024 numbers gives 1,024 games on day 0.
          - medium-last-game-of-day-zero: shaped_trie.cpp n=2048 k=1024 bits={{small_bits}} shape=dense seed={seed}
          - medium-first-game-of-day-one: shaped_trie.cpp n=2048 k=1025 bits={{small_bits}} shape=dense seed={seed}
          - large-all-equal: random_values.cpp n={{max_n}} k=499999500000 bits=0
          - large-narrow: random_values.cpp n=700000 k=220000000000 bits={{small_bits}} seed={seed}
      4-everything:
        test_group.yaml:
          max_score: 50
          input_validator_args: [subtask=4]
          require_pass: [secret/1-few-players, secret/2-first-game, secret/3-small-numbers]
        data:
          - medium-clustered: shaped_trie.cpp n=2000 shape=clustered seed={seed}
          - medium-sparse-last-game: shaped_trie.cpp n=2000 k=1999000 shape=sparse seed={seed}
          - medium-early-game: random_values.cpp n=20000 k=777 seed={seed}
          - large-comb: shaped_trie.cpp n=100000 k=4294967297 shape=comb seed={seed}
          - large-random: random_values.cpp n=700000 k=123456789012 seed={seed}
  invalid_input:
    data:
      one-player: {in: "1 1\n5\n"}
      n-too-large: {in: "1000001 1\n"}
      k-zero: {in: "2 0\n1 2\n"}
      k-past-the-last-game: {in: "3 4\n1 2 3\n"}
      negative-number: {in: "2 1\n1 -1\n"}
      number-too-large: {in: "2 1\n1 1073741824\n"}
      too-few-numbers: {in: "3 1\n1 2\n"}
      too-many-numbers: {in: "2 1\n1 2 3\n"}
      subtask-1-n-too-large:
        generate: random_values.cpp n=1001 k=1 bits=0
        yaml: {input_validator_args: [subtask=1]}
      subtask-2-second-game:
        in: "3 2\n1 2 3\n"
        yaml: {input_validator_args: [subtask=2]}
      subtask-3-number-too-large:
        in: "2 1\n1 1024\n"
        yaml: {input_validator_args: [subtask=3]}
