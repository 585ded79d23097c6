solution: /submissions/accepted/xor_from_the_root.cpp
data:
  secret:
    data:
      - one-station: random_network.cpp n=1 q=1
      - one-largest-key: random_network.cpp n=2 q=6 min={{max_key}} seed={seed}
      - one-key-of-2-to-the-32: random_network.cpp n=2 q=6 min=4294967296 max=4294967296 seed={seed}
      - tiny-zero-keys: random_network.cpp n=5 q=5 max=0 seed={seed}
      - tiny-random: random_network.cpp n=7 q=12 max=15 seed={seed}
      - tiny-line: far_ends.cpp n=8 q=10 reach=3 max=15 seed={seed}
      - small-star: random_network.cpp n=20 q=40 shape=star seed={seed}
      - small-keys-cancel: random_network.cpp n=60 q=100 max=1 seed={seed}
      - small-binary: random_network.cpp n=127 q=300 shape=binary seed={seed}
      - medium-caterpillar: random_network.cpp n=3000 q=3000 shape=caterpillar seed={seed}
      - medium-broom: random_network.cpp n=3000 q=3000 shape=broom seed={seed}
      - large-star: random_network.cpp n={{max_n}} q=1000 shape=star max=1000 seed={seed}
      - large-shallow: random_network.cpp n={{max_n}} q={{max_q}} shape=shallow seed={seed}
      - large-far-ends: far_ends.cpp n={{max_n}} q={{max_q}} reach=10000 seed={seed}
  invalid_input:
    data:
      no-stations: {in: "0 1\n1 1\n"}
      n-too-large: {in: "100001 1\n"}
      no-questions: {in: "1 0\n"}
      q-too-large: {in: "1 200001\n"}
      cable-from-station-zero: {in: "2 1\n0 2 1\n1 2\n"}
      cable-to-a-missing-station: {in: "2 1\n1 3 1\n1 2\n"}
      cable-to-itself: {in: "2 1\n1 1 1\n1 2\n"}
      repeated-cable: {in: "3 1\n1 2 1\n2 1 1\n1 2\n"}
      cycle: {in: "4 1\n1 2 1\n2 3 1\n3 1 1\n1 2\n"}
      negative-key: {in: "2 1\n1 2 -1\n1 2\n"}
      key-too-large: {in: "2 1\n1 2 1000000000000000001\n1 2\n"}
      question-from-station-zero: {in: "1 1\n0 1\n"}
      question-to-a-missing-station: {in: "1 1\n1 2\n"}
      too-few-questions: {in: "1 2\n1 1\n"}
      too-many-questions: {in: "1 1\n1 1\n1 1\n"}
