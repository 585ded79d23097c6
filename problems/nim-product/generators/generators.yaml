solution: /submissions/accepted/split_into_halves.cpp
data:
  secret:
    data:
      1-small-factors:
        test_group.yaml: {max_score: 15, input_validator_args: [subtask=1]}
        data:
          - zero-times-zero: times_table.cpp n=1 of=numbers
          - tiny-table: times_table.cpp n=4 of=numbers
          - tiny-random: random_factors.cpp t=8 a_bits=4 b_bits=4 seed={seed}
          - whole-table: times_table.cpp n=32 of=numbers
          - large-repeats: random_factors.cpp t={{max_t}} a_bits={{small_bits}} b_bits={{small_bits}} seed={seed}
      2-one-digit:
        test_group.yaml: {max_score: 20, input_validator_args: [subtask=2]}
        data:
          - tiny-byte-by-digit: random_factors.cpp t=6 a_bits=8 b_bits={{digit_bits}} seed={seed}
          - small-zeros-and-ones: random_factors.cpp t=20 b_bits=1 extreme=30 seed={seed}
          - small-wide: random_factors.cpp t={{small_t}} b_bits={{digit_bits}} extreme=10 seed={seed}
      3-few-pairs:
        test_group.yaml: {max_score: 30, input_validator_args: [subtask=3]}
        data:
          - largest-square: {in: "1\n18446744073709551615 18446744073709551615\n"}
          - small-powers: times_table.cpp n=10 of=powers
          - small-fermat-powers: near_fermat_powers.cpp t={{small_t}} reach=1 seed={seed}
          - small-32-bit: random_factors.cpp t={{small_t}} a_bits=32 b_bits=32 seed={seed}
          - small-random: random_factors.cpp t={{small_t}} extreme=10 seed={seed}
      4-everything:
        test_group.yaml:
          max_score: 35
          input_validator_args: [subtask=4]
          require_pass: [secret/1-small-factors, secret/2-one-digit, secret/3-few-pairs]
        data:
          - every-two-powers: times_table.cpp n=64 of=powers
          - medium-near-fermat-powers: near_fermat_powers.cpp t=500 reach=8 seed={seed}
          - large-many-ones: random_factors.cpp t={{max_t}} extreme=50 seed={seed}
          - large-random: random_factors.cpp t={{max_t}} seed={seed}
  invalid_input:
    data:
      no-pairs: {in: "0\n"}
      t-too-large: {in: "30001\n"}
      negative-factor: {in: "1\n-1 1\n"}
      a-too-large: {in: "1\n18446744073709551616 1\n"}
      b-too-large: {in: "1\n1 18446744073709551616\n"}
      missing-factor: {in: "1\n1\n"}
      too-few-pairs: {in: "2\n1 1\n"}
      too-many-pairs: {in: "1\n1 1\n1 1\n"}
      subtask-1-a-too-large: {in: "1\n32 1\n", yaml: {input_validator_args: [subtask=1]}}
      subtask-1-b-too-large: {in: "1\n1 32\n", yaml: {input_validator_args: [subtask=1]}}
      subtask-2-b-too-large: {in: "1\n1 16\n", yaml: {input_validator_args: [subtask=2]}}
      subtask-2-t-too-large:
        generate: random_factors.cpp t=101 a_bits=0 b_bits=0
        yaml: {input_validator_args: [subtask=2]}
      subtask-3-t-too-large:
        generate: random_factors.cpp t=101 a_bits=0 b_bits=0
        yaml: {input_validator_args: [subtask=3]}
