solution: /submissions/accepted/pairs_of_prefixes.cpp
data:
  secret:
    data:
      subtask1:
        test_group.yaml:
          max_score: 25
          input_validator_args: [subtask=1]
        data:
          - one-zero: random_values.cpp n=1 max=0
          - one-miss: random_values.cpp n=1 min=1 max=1 k=0
          - one-largest: random_values.cpp n=1 min={{max_value}} k={{max_value}}
          - tiny-random: random_values.cpp n=10 max=3 k=2 seed={seed}
          - tiny-wide: repeated_prefixes.cpp n=12 pool=3 seed={seed}
          - small-zero-target: repeated_prefixes.cpp n=100 pool=10 k=0 seed={seed}
          - small-target-out-of-reach: random_values.cpp n=200 max=15 k=16 seed={seed}
          - medium-all-largest: random_values.cpp n={{small_n}} min={{max_value}} k={{max_value}}
          - medium-wide: repeated_prefixes.cpp n={{small_n}} pool=300 seed={seed}
      subtask2:
        test_group.yaml:
          max_score: 35
          input_validator_args: [subtask=2]
        data:
          - tiny-bits: random_values.cpp n=15 max=1 k=1 seed={seed}
          - small-all-largest: random_values.cpp n=51 min={{small_value}} max={{small_value}} k={{small_value}}
          - small-repeats: repeated_prefixes.cpp n=300 pool=20 bits=20 seed={seed}
          - large-zeros: random_values.cpp n={{max_n}} max=0
          - large-random: random_values.cpp n={{max_n}} max={{small_value}} seed={seed}
      subtask3:
        test_group.yaml:
          max_score: 40
          require_pass: [secret/subtask1, secret/subtask2]
        data:
          - medium-largest-target: repeated_prefixes.cpp n=5000 pool=100 k={{max_value}} seed={seed}
          - large-two-prefixes: repeated_prefixes.cpp n={{max_n}} pool=1 seed={seed}
          - large-many-prefixes: repeated_prefixes.cpp n={{max_n}} pool={{max_n}} seed={seed}
  invalid_input:
    data:
      no-values: {in: "0 1\n\n"}
      n-too-large: {in: "600001 1\n"}
      negative-target: {in: "1 -1\n1\n"}
      target-too-large: {in: "1 1073741824\n1\n"}
      negative-value: {in: "1 1\n-1\n"}
      value-too-large: {in: "1 1\n1073741824\n"}
      too-few-values: {in: "2 1\n1\n"}
      too-many-values: {in: "1 1\n1 1\n"}
      n-too-large-for-subtask1:
        generate: random_values.cpp n=2001 max=0
        yaml: {input_validator_args: [subtask=1]}
      target-too-large-for-subtask2:
        in: "1 1048576\n1\n"
        yaml: {input_validator_args: [subtask=2]}
      value-too-large-for-subtask2:
        in: "1 1\n1048576\n"
        yaml: {input_validator_args: [subtask=2]}
