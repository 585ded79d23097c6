# Contestants get these inputs. An accepted solution produces the answers.
data:
  secret:
    test_group.yaml: {max_score: 100, score_aggregation: sum}
    data:
      - small: {in: "1\n"}
      - medium: {in: "1000\n"}
      - large: random_value.cpp seed={seed}
      - largest: random_value.cpp min={{max_x}}
  invalid_input:
    data:
      zero: {in: "0\n"}
      too-large: {in: "1000000000000000001\n"}
      two-values: {in: "1 2\n"}
