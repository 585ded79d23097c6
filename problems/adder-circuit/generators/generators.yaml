solution: /submissions/accepted/doubling.cpp
data:
  secret:
    data:
      subtask-1:
        test_group.yaml: {max_score: 15, input_validator_args: ["min_length={{length_1}}"]}
        data:
          - three-bits: near_power_of_two.cpp power=0 plus=2 length={{length_1}}
          - one-byte: near_power_of_two.cpp power=3 length={{length_1}}
          - medium-random: random_width.cpp min=19 max=31 length={{length_1}} seed={seed}
          - widest: random_width.cpp min={{max_width}} max={{max_width}} length={{length_1}}
      subtask-2:
        test_group.yaml: {max_score: 20, input_validator_args: ["min_length={{length_2}}"]}
        data:
          - four-bits: near_power_of_two.cpp power=2 length={{length_2}}
          - small-random: random_width.cpp min=11 max=15 length={{length_2}} slack=100 seed={seed}
          - half-width: near_power_of_two.cpp power=5 length={{length_2}}
          - widest: random_width.cpp min={{max_width}} max={{max_width}} length={{length_2}}
      subtask-3:
        test_group.yaml: {max_score: 35, input_validator_args: ["min_length={{length_3}}"]}
        data:
          - six-bits: near_power_of_two.cpp power=2 plus=2 length={{length_3}}
          - ten-bits: near_power_of_two.cpp power=3 plus=2 length={{length_3}}
          - large-random: random_width.cpp min=35 max=62 length={{length_3}} slack=20 seed={seed}
          - widest: random_width.cpp min={{max_width}} max={{max_width}} length={{length_3}}
      subtask-4:
        test_group.yaml: {max_score: 30}
        data:
          - one-bit: random_width.cpp max=1 length={{length_4}}
          - two-bits: near_power_of_two.cpp power=1 length={{length_4}}
          - first-with-five-levels: near_power_of_two.cpp power=4 plus=2 length={{length_4}}
          - last-with-five-levels: near_power_of_two.cpp power=5 plus=1 length={{length_4}}
          - first-with-six-levels: near_power_of_two.cpp power=5 plus=2 length={{length_4}}
          - one-bit-short: near_power_of_two.cpp power=5 plus=31 length={{length_4}}
          - widest: random_width.cpp min={{max_width}} max={{max_width}} length={{length_4}}
  invalid_input:
    data:
      no-bits: {in: "0 32\n"}
      too-wide: {in: "65 32\n"}
      length-too-small: {in: "8 31\n"}
      length-too-large: {in: "8 1001\n"}
      no-length: {in: "8\n"}
      too-short-for-subtask-1: {in: "8 999\n", yaml: {input_validator_args: [min_length=1000]}}
      too-short-for-subtask-2: {in: "8 199\n", yaml: {input_validator_args: [min_length=200]}}
      too-short-for-subtask-3: {in: "8 63\n", yaml: {input_validator_args: [min_length=64]}}
  invalid_output:
    data:
      unknown-instruction: {in: &one "1 32\n", ans: &xor "XOR 0 0 1\n", out: "ADD 0 0 1\n"}
      instruction-cut-short: {in: *one, ans: *xor, out: "XOR 0 0 1\nAND 2 0\n"}
      count-first: {in: *one, ans: *xor, out: "1\nXOR 0 0 1\n"}
      sum-in-another-register: {in: *one, ans: *xor, out: "XOR 2 0 1\n"}
      target-past-the-end: {in: *one, ans: *xor, out: "XOR 0 0 1\nOR 100 0 0\n"}
      operand-past-the-end: {in: *one, ans: *xor, out: "XOR 0 0 1\nOR 2 0 100\n"}
      negative-shift: {in: *one, ans: *xor, out: "XOR 0 0 1\nSHL 2 0 -1\n"}
      shift-too-far: {in: *one, ans: *xor, out: "XOR 0 0 1\nSHR 2 0 64\n"}
      bit-fetched-from-past-the-top: {in: *one, ans: *xor, out: "SHL 1 1 1\nSHR 1 1 1\nXOR 0 0 1\n"}
      right-on-the-only-carry-chain: {in: *one, ans: *xor, out: "XOR 0 0 0\n"}
      one-instruction-too-many:
        in: *one
        ans: *xor
        out: |
          XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1
          XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1
          XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1
          XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1  XOR 0 0 1
      right-but-too-tangled:
        in: "64 1000\n"
        ans: ""
        # Whether the halves of a differ, which takes 2^32 nodes in this order of the bits, and then a right adder.
        out: |
          SHR 9 0 32  XOR 9 9 0  SHR 8 9 1  OR 9 9 8  SHR 8 9 2
          OR 9 9 8  SHR 8 9 4  OR 9 9 8  SHR 8 9 8  OR 9 9 8
          SHR 8 9 16  OR 9 9 8  AND 2 0 1  XOR 0 0 1  OR 1 0 0
          SHL 3 2 1  AND 3 3 1  OR 2 2 3  SHL 3 1 1  AND 1 1 3
          SHL 3 2 2  AND 3 3 1  OR 2 2 3  SHL 3 1 2  AND 1 1 3
          SHL 3 2 4  AND 3 3 1  OR 2 2 3  SHL 3 1 4  AND 1 1 3
          SHL 3 2 8  AND 3 3 1  OR 2 2 3  SHL 3 1 8  AND 1 1 3
          SHL 3 2 16  AND 3 3 1  OR 2 2 3  SHL 3 1 16  AND 1 1 3
          SHL 3 2 32  AND 3 3 1  OR 2 2 3  SHL 3 1 32  AND 1 1 3
          SHL 2 2 1  XOR 0 0 2
  valid_output:
    data:
      lower-case: {in: *one, ans: *xor, out: "xor 0 1 0\n"}
      without-xor-of-the-inputs: {in: *one, ans: *xor, out: "OR 99 0 1\nAND 1 0 1\nXOR 0 99 1\n"}
      shifts-of-nothing-and-everything: {in: *one, ans: *xor, out: "SHL 2 0 63\nSHR 1 1 0\nXOR 0 0 1\nOR 0 0 2\n"}
