solution: /submissions/accepted/largest_rule_first.cpp
data:
  secret:
    data:
      - first-of-two: {in: "1 1\n0\n"}
      - second-of-two: {in: "1 1\n1\n"}
      - all-trusted: scattered.cpp w=3 n=8
      - tiny-one-trusted: scattered.cpp w=5 n=1 seed={seed}
      - tiny-random: scattered.cpp w=5 n=5 seed={seed}
      - small-near-borders: near_borders.cpp w=8 n=10 distance=1 seed={seed}
      - small-one-blocked: scattered.cpp w=7 n=127 seed={seed}
      - small-crowded: scattered.cpp w=10 n={{max_n}} seed={seed}
      - medium-random: scattered.cpp w=16 n=100 seed={seed}
      - wide-32-bits: near_borders.cpp w=32 n=20 distance=2 seed={seed}
      - widest-first-address: {in: "60 1\n0\n"}
      - widest-last-address: {in: "60 1\n1152921504606846975\n"}
      - widest-both-ends: {in: "60 2\n0 1152921504606846975\n"}
      - widest-just-short-of-half: {in: "60 1\n576460752303423487\n"}
      - widest-near-borders: near_borders.cpp w={{max_w}} n=150 distance=1 seed={seed}
      - widest-random: scattered.cpp w={{max_w}} n={{max_n}} seed={seed}
  invalid_input:
    data:
      no-bits: {in: "0 1\n0\n"}
      too-many-bits: {in: "61 1\n0\n"}
      nobody-trusted: {in: "3 0\n\n"}
      too-many-trusted: {in: "20 501\n"}
      negative-address: {in: "3 1\n-1\n"}
      address-too-large: {in: "3 1\n8\n"}
      repeated-address: {in: "3 2\n4 4\n"}
      decreasing: {in: "3 2\n5 4\n"}
      missing-address: {in: "3 2\n4\n"}
