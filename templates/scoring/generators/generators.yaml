# Each folder in secret is a subtask. A submission gets its points only if it passes all of its test cases.
data:
  secret:
    data:
      1-small:
        test_group.yaml: {max_score: 30, input_validator_args: [max=1000]}
        data:
          - smallest: {in: "1\n"}
          - small: {in: "3\n"}
          - largest: {in: "1000\n"}
      2-all:
        test_group.yaml: {max_score: 70, require_pass: [secret/1-small]}
        data:
          - large: {generate: "random_value.cpp seed={seed}", count: 3}
          - largest: random_value.cpp min={{max_x}}
  invalid_input:
    data:
      zero: {in: "0\n"}
      too-large: {in: "1000000000000000001\n"}
      two-values: {in: "1 2\n"}
