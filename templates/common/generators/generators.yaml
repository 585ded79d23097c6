# Each entry is a test case: a literal input, or a generator's command. An accepted solution produces the answers.
data:
  secret:
    data:
      - smallest: {in: "1\n"}
      - small: {in: "3\n"}
      - medium: random_value.cpp min=100 max=1000 seed={seed}
      - large: {generate: "random_value.cpp seed={seed}", count: 3}
      - largest: random_value.cpp min={{max_x}}
  invalid_input:
    data:
      zero: {in: "0\n"}
      too-large: {in: "1000000000000000001\n"}
      two-values: {in: "1 2\n"}
