solution: /submissions/accepted/counts_of_each_bit.cpp
data:
  secret:
    data:
      subtask1:
        test_group.yaml:
          max_score: 20
          input_validator_args: [subtask=1]
        data:
          - one-dark-lamp: random_ranges.cpp n=1 q=1 max=0
          - one-lamp: random_ranges.cpp n=1 q=10 seed={seed}
          - tiny-random: random_ranges.cpp n=5 q=12 max=7 seed={seed}
          - tiny-all-largest: random_ranges.cpp n=8 q=20 min={{max_value}} seed={seed}
          - small-whole-strip: wide_ranges.cpp n=16 q=30 margin=0 seed={seed}
          - small-only-readings: random_ranges.cpp n=33 q=50 flips=0 seed={seed}
          - small-mostly-flips: random_ranges.cpp n=100 q=300 flips=90 seed={seed}
          - small-bits: random_ranges.cpp n=64 q=300 min=1 max=1 seed={seed}
          - medium-random: random_ranges.cpp n={{small_size}} q={{small_size}} seed={seed}
      subtask2:
        test_group.yaml:
          max_score: 35
          input_validator_args: [subtask=2]
        data:
          - tiny-random: random_ranges.cpp n=7 q=30 whole_flips=1 seed={seed}
          - medium-random: random_ranges.cpp n=30000 q=5000 whole_flips=1 seed={seed}
          # With AVX2, a loop over bitsets is slower to count than to flip, so these cases are mostly readings.
          - large-half-ranges: >-
              wide_ranges.cpp n={{max_n}} q={{max_q}} inset=450000 margin=100000 flips=10 whole_flips=1 seed={seed}
          - large-wide-ranges: wide_ranges.cpp n={{max_n}} q={{max_q}} margin=20000 flips=10 whole_flips=1 seed={seed}
      subtask3:
        test_group.yaml:
          max_score: 45
          require_pass: [secret/subtask1, secret/subtask2]
        data:
          - medium-single-lamps: random_ranges.cpp n=3000 q=5000 longest=1 seed={seed}
          - medium-past-a-power-of-two: random_ranges.cpp n=32769 q=5000 seed={seed}
          - large-short-ranges: random_ranges.cpp n=500000 q=70000 longest=2000 seed={seed}
          # With AVX-512, a loop is slower to flip than to count, so these cases are mostly flips.
          - large-half-ranges: >-
              wide_ranges.cpp n={{max_n}} q={{max_q}} inset=450000 margin=100000 flips=90 dense_masks=1 seed={seed}
          - large-mostly-flips: >-
              wide_ranges.cpp n={{max_n}} q={{max_q}} margin=20000 min={{max_value}} flips=90 dense_masks=1 seed={seed}
  invalid_input:
    data:
      no-lamps: {in: "0 1\n\n2 1 1\n"}
      n-too-large: {in: "2000001 1\n"}
      no-operations: {in: "1 0\n1\n"}
      q-too-large: {in: "1 300001\n"}
      negative-brightness: {in: "1 1\n-1\n2 1 1\n"}
      brightness-too-large: {in: "1 1\n1024\n2 1 1\n"}
      unknown-kind: {in: "1 2\n1\n3 1 1\n2 1 1\n"}
      range-starts-at-zero: {in: "1 1\n1\n2 0 1\n"}
      range-ends-too-late: {in: "1 1\n1\n2 1 2\n"}
      range-backwards: {in: "2 1\n1 1\n2 2 1\n"}
      negative-mask: {in: "1 2\n1\n1 1 1 -1\n2 1 1\n"}
      mask-too-large: {in: "1 2\n1\n1 1 1 1024\n2 1 1\n"}
      flip-without-a-mask: {in: "1 2\n1\n1 1 1\n2 1 1\n"}
      reading-with-a-mask: {in: "1 1\n1\n2 1 1 1\n"}
      no-reading: {in: "1 1\n1\n1 1 1 1\n"}
      too-few-operations: {in: "1 2\n1\n2 1 1\n"}
      n-too-large-for-subtask1:
        generate: random_ranges.cpp n=2001 q=1
        yaml: {input_validator_args: [subtask=1]}
      q-too-large-for-subtask1:
        generate: random_ranges.cpp n=1 q=2001
        yaml: {input_validator_args: [subtask=1]}
      flip-starts-late-for-subtask2:
        in: "2 2\n1 1\n1 2 2 1\n2 1 1\n"
        yaml: {input_validator_args: [subtask=2]}
      flip-ends-early-for-subtask2:
        in: "2 2\n1 1\n1 1 1 1\n2 1 1\n"
        yaml: {input_validator_args: [subtask=2]}
