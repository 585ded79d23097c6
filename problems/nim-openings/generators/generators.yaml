solution: /submissions/accepted/power_of_the_transform.cpp
data:
  secret:
    data:
      1-few-openings:
        test_group.yaml: {max_score: 10, input_validator_args: [subtask=1]}
        data:
          - one-empty-bowl: random_scoops.cpp n=1 m=1 bits=0
          - largest-is-a-power-of-two: {in: "2 3\n128 1 2\n"}
          - tiny-odd: random_scoops.cpp n=5 m=5 bits=3 seed={seed}
          - tiny-wide: random_scoops.cpp n={{tiny}} m={{tiny}} bits={{small_bits}} seed={seed}
      2-few-bowls:
        test_group.yaml: {max_score: 20, input_validator_args: [subtask=2]}
        data:
          - small-odd: random_scoops.cpp n=37 m=20 bits=6 seed={seed}
          - small-subspace: shifted_subspace.cpp periods=0 extra=99 bits={{small_bits}} rank=4 seed={seed}
          - small-random: random_scoops.cpp n={{small_n}} m=150 bits={{small_bits}} seed={seed}
          - small-every-scoop: random_scoops.cpp n={{small_n}} m=256 bits={{small_bits}} seed={seed}
      3-small-scoops:
        test_group.yaml: {max_score: 25, input_validator_args: [subtask=3]}
        data:
          - one-scoop: {in: "999999999999999999 1\n255\n"}
          - bowls-equal-the-modulus: random_scoops.cpp n={{modulus}} m=11 bits=4 seed={seed}
          - one-period: shifted_subspace.cpp periods=1 extra=0 bits=5 rank=2 seed={seed}
          - bowls-2-to-the-32: random_scoops.cpp n=4294967296 m=30 bits={{small_bits}} seed={seed}
          - most-bowls: random_scoops.cpp n={{max_n}} m=100 bits={{small_bits}} seed={seed}
      4-everything:
        test_group.yaml:
          max_score: 45
          input_validator_args: [subtask=4]
          require_pass: [secret/1-few-openings, secret/2-few-bowls, secret/3-small-scoops]
        data:
          - widest-scoops: {in: "3 3\n524287 262144 262143\n"}
          - large-many-periods: shifted_subspace.cpp periods=1000000000 extra=0 rank=12 seed={seed}
          # 2^59 - 1, for the most steps of repeated squaring.
          - large-random: random_scoops.cpp n=576460752303423487 m=250001 seed={seed}
          - large-every-scoop: random_scoops.cpp n={{max_n}} m=524288 seed={seed}
  invalid_input:
    data:
      no-bowls: {in: "0 1\n1\n"}
      n-too-large: {in: "1000000000000000001 1\n1\n"}
      no-scoops: {in: "1 0\n\n"}
      m-too-large: {in: "1 524289\n"}
      negative-scoop: {in: "1 1\n-1\n"}
      scoop-too-large: {in: "1 1\n524288\n"}
      repeated-scoop: {in: "1 3\n4 5 4\n"}
      too-few-scoops: {in: "1 2\n1\n"}
      too-many-scoops: {in: "1 1\n1 2\n"}
      subtask-1-n-too-large: {in: "7 1\n1\n", yaml: {input_validator_args: [subtask=1]}}
      subtask-1-m-too-large: {in: "1 7\n1 2 3 4 5 6 7\n", yaml: {input_validator_args: [subtask=1]}}
      subtask-1-scoop-too-large: {in: "1 1\n256\n", yaml: {input_validator_args: [subtask=1]}}
      subtask-2-n-too-large: {in: "101 1\n1\n", yaml: {input_validator_args: [subtask=2]}}
      subtask-2-scoop-too-large: {in: "1 1\n256\n", yaml: {input_validator_args: [subtask=2]}}
      subtask-3-scoop-too-large: {in: "1 1\n256\n", yaml: {input_validator_args: [subtask=3]}}
