solution: /submissions/accepted/greedy_trie.cpp
data:
  secret:
    data:
      - two-zeros: random_values.cpp t=1 total=2 bits=0
      - two-differ-in-the-highest-bit: shaped_trie.cpp t=1 n=2 shape=spread seed={seed}
      - two-differ-in-the-lowest-bit: shaped_trie.cpp t=1 n=2 shape=dense seed={seed}
      - tiny-one-bit: random_values.cpp t=8 total=20 bits=1 seed={seed}
      - tiny-random: random_values.cpp t=10 total=40 bits=4 seed={seed}
      - tiny-extremes: random_values.cpp t=12 total=28 extreme=100 seed={seed}
      - tiny-wide: random_values.cpp t=6 total=24 extreme=10 seed={seed}
      - small-clustered: shaped_trie.cpp t=50 n=6 shape=clustered seed={seed}
      - small-comb: shaped_trie.cpp t=30 n=12 shape=comb seed={seed}
      - small-many-repeats: random_values.cpp t=20 total=500 bits=5 seed={seed}
      - medium-narrow: random_values.cpp t=2000 total=10000 bits=6 seed={seed}
      - medium-dense: shaped_trie.cpp t=3 n=3000 shape=dense seed={seed}
      - medium-sparse: shaped_trie.cpp t=10 n=2000 shape=sparse seed={seed}
      - medium-clustered: shaped_trie.cpp t=10 n=2000 shape=clustered seed={seed}
      - large-many-fleets: random_values.cpp t={{max_t}} total=60000 seed={seed}
      - large-random: random_values.cpp t=50 total=60000 seed={seed}
      - large-sparse: shaped_trie.cpp t=1 n=25000 shape=sparse seed={seed}
      - large-most-nodes: shaped_trie.cpp t=1 n=200000 shape=spread seed={seed}
      - medium-hidden-pair: hidden_pair.cpp n=100000 bits={{bits}} order=shuffled seed={seed}
      # Narrow and sorted call signs are quick for any trie, and no help to a solution that tries every pair.
      - largest-hidden-pair: hidden_pair.cpp n={{max_total}} bits=24 order=sorted seed={seed}
  invalid_input:
    data:
      no-fleets: {in: "0\n"}
      t-too-large: {in: "10001\n"}
      one-ship: {in: "1\n1\n5\n"}
      n-too-large: {in: "1\n1500001\n"}
      sum-of-n-too-large: {in: "2\n2\n1 2\n1499999\n"}
      negative-call-sign: {in: "1\n2\n1 -1\n"}
      call-sign-too-large: {in: "1\n2\n1 4294967296\n"}
      too-few-ships: {in: "1\n3\n1 2\n"}
      too-many-ships: {in: "1\n2\n1 2 3\n"}
      too-few-fleets: {in: "2\n2\n1 2\n"}
      too-many-fleets: {in: "1\n2\n1 2\n2\n1 2\n"}
