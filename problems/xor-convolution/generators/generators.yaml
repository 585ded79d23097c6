solution: /submissions/accepted/transform_and_multiply.cpp
data:
  secret:
    data:
      - one-zero: random_counts.cpp k=0 max=0
      - one-largest-count: random_counts.cpp k=0 min=998244352
      - tiny-random: random_counts.cpp k=1 seed={seed}
      - tiny-largest-counts: random_counts.cpp k=2 min=998244352
      - tiny-digits: random_counts.cpp k=3 max=9 seed={seed}
      - tiny-one-spike: few_spikes.cpp k=3 spikes=1 seed={seed}
      - tiny-stripes: parity_stripes.cpp k=3 seed={seed}
      - small-no-plates: few_spikes.cpp k=5 spikes=0
      - small-random: random_counts.cpp k=6 seed={seed}
      - medium-zeros-and-ones: random_counts.cpp k=9 max=1 seed={seed}
      - medium-random: random_counts.cpp k=11 seed={seed}
      - medium-near-the-modulus: random_counts.cpp k=12 min=998244000 seed={seed}
      - large-spikes: few_spikes.cpp k=16 spikes=100 seed={seed}
      - large-stripes: parity_stripes.cpp k=17 seed={seed}
      - large-random: random_counts.cpp k={{max_k}} seed={seed}
  invalid_input:
    data:
      k-negative: {in: "-1\n1\n1\n"}
      k-too-large: {in: "20\n"}
      negative-count: {in: "0\n-1\n1\n"}
      a-too-large: {in: "0\n998244353\n1\n"}
      b-too-large: {in: "0\n1\n998244353\n"}
      a-too-short: {in: "1\n1\n1 2\n"}
      b-too-long: {in: "1\n1 2\n1 2 3\n"}
      one-array: {in: "1\n1 2\n"}
      both-on-one-line: {in: "0\n1 2\n"}
