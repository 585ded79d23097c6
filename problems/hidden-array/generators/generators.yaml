data:
  secret:
    data:
      subtask-1:
        test_group.yaml:
          max_score: 20
          require_pass: sample
          input_validator_args: ["queries_per_value={{queries_1}}", small_k=1]
        data:
          - two-zeros: random_values.cpp n=2 k=1 per_value={{queries_1}} max=0
          - tiny-wide: random_values.cpp n=7 k=3 per_value={{queries_1}} seed={seed}
          - small-common-factor: random_values.cpp n=15 k=5 per_value={{queries_1}} max=999 seed={seed}
          - large-half: random_values.cpp n={{max_n}} k=149 per_value={{queries_1}} seed={seed}
      subtask-2:
        test_group.yaml:
          max_score: 30
          require_pass: sample
          input_validator_args: ["queries_per_value={{queries_2}}"]
        data:
          - tiny-all-but-one: random_values.cpp n=4 k=3 per_value={{queries_2}} max=15 seed={seed}
          - small-one-odd-value: one_odd_value.cpp n=21 k=7 per_value={{queries_2}} seed={seed}
          - medium-random: random_values.cpp n=101 k=99 per_value={{queries_2}} spare=10 seed={seed}
          - large-three: random_values.cpp n={{max_n}} k=3 per_value={{queries_2}} seed={seed}
      subtask-3:
        test_group.yaml:
          max_score: 50
          require_pass: sample
        data:
          - two-largest: random_values.cpp n=2 k=1 per_value=1 min={{max_value}}
          - tiny-all-but-two: random_values.cpp n=5 k=3 per_value=1 max=9 seed={seed}
          - small-zeros-and-ones: random_values.cpp n=30 k=9 per_value=1 max=1 seed={seed}
          - medium-one-odd-value: one_odd_value.cpp n=120 k=45 per_value=1 seed={seed}
          - large-singles: random_values.cpp n={{max_n}} k=1 per_value=1 seed={seed}
          - large-all-but-one: random_values.cpp n={{max_n}} k=299 per_value=1 seed={seed}
  invalid_input:
    data:
      one-value: {in: "1 1 1\n5\n"}
      k-negative: {in: "2 -1 2\n5 6\n"}
      k-even: {in: "3 2 3\n5 6 7\n"}
      k-equals-n: {in: "3 3 3\n5 6 7\n"}
      too-few-questions: {in: "2 1 1\n5 6\n"}
      too-many-questions: {in: "2 1 7\n5 6\n"}
      negative-value: {in: "2 1 2\n-1 6\n"}
      value-too-large: {in: "2 1 2\n5 1000000000000000001\n"}
      missing-value: {in: "2 1 2\n5\n"}
      k-too-large-for-subtask-1: {in: "5 3 15\n1 2 3 4 5\n", yaml: {input_validator_args: [small_k=1]}}
      too-few-for-subtask-1: {in: "2 1 5\n5 6\n", yaml: {input_validator_args: [queries_per_value=3]}}
      too-few-for-subtask-2: {in: "2 1 3\n5 6\n", yaml: {input_validator_args: [queries_per_value=2]}}
