solution: /submissions/accepted/chance_of_each_bit.cpp
data:
  sample:
    test_group.yaml: &tolerance
      output_validator_args: [float_tolerance, "{{tolerance}}"]
  secret:
    test_group.yaml: *tolerance
    data:
      - one-zero: random_packets.cpp n=1 max=0 seed={seed}
      - one-lost: random_packets.cpp n=1 min={{max_value}} max_p=0
      - one-certain-largest: random_packets.cpp n=1 min={{max_value}} min_p=1000000
      - smallest-positive-answer: random_packets.cpp n=1 min=1 max=1 min_p=1 max_p=1
      - seven-digits: random_packets.cpp n=1 min=1000004 max=1000004 min_p=1000000
      - two-that-nearly-cancel: random_packets.cpp n=2 min={{max_value}} min_p=999999 max_p=999999
      - tiny-bits: random_packets.cpp n=4 max=1 seed={seed}
      - tiny-random: random_packets.cpp n=5 max=15 seed={seed}
      - tiny-wide: random_packets.cpp n=6 seed={seed}
      - tiny-halves: random_packets.cpp n=7 min_p=500000 max_p=500000 seed={seed}
      - small-no-doubt: nearly_certain.cpp n=16 doubt=0 seed={seed}
      - small-likely: random_packets.cpp n=19 min_p=900000 seed={seed}
      - small-nearly-certain: nearly_certain.cpp n=20 doubt=1000 seed={seed}
      - large-random: random_packets.cpp n={{max_n}} seed={seed}
      - large-unlikely: random_packets.cpp n={{max_n}} max_p=3 seed={seed}
      - large-nearly-cancelling: random_packets.cpp n={{max_n}} min={{max_value}} min_p=999999 seed={seed}
      - large-nearly-certain: nearly_certain.cpp n={{max_n}} doubt=10 seed={seed}
  invalid_input:
    data:
      no-packets: {in: "0\n"}
      n-too-large: {in: "100001\n"}
      negative-number: {in: "1\n-1 0.500000\n"}
      number-too-large: {in: "1\n1000000001 0.500000\n"}
      negative-probability: {in: "1\n1 -0.000001\n"}
      probability-over-one: {in: "1\n1 1.000001\n"}
      too-few-places: {in: "1\n1 0.50000\n"}
      too-many-places: {in: "1\n1 0.5000000\n"}
      too-few-packets: {in: "2\n1 0.500000\n"}
      too-many-packets: {in: "1\n1 0.500000\n1 0.500000\n"}
