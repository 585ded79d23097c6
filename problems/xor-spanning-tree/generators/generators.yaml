solution: /submissions/accepted/split_by_highest_bit.cpp
data:
  secret:
    data:
      - one-zero: random_values.cpp n=1 bits=0
      - one-wide: random_values.cpp n=1 seed={seed}
      - two-differ-in-the-lowest-bit: shaped_trie.cpp n=2 shape=dense seed={seed}
      - two-differ-in-the-highest-bit: shaped_trie.cpp n=2 shape=spread seed={seed}
      - tiny-random: random_values.cpp n=6 bits=4 seed={seed}
      - tiny-extremes: random_values.cpp n=8 extreme=100 seed={seed}
      - tiny-wide: random_values.cpp n=9 seed={seed}
      - small-many-repeats: random_values.cpp n=40 bits=5 seed={seed}
      - small-clustered: shaped_trie.cpp n=50 shape=clustered seed={seed}
      - small-comb: shaped_trie.cpp n=80 shape=comb seed={seed}
      - medium-random: random_values.cpp n=1000 extreme=5 seed={seed}
      - medium-sparse: shaped_trie.cpp n=1000 shape=sparse seed={seed}
      - medium-dense: shaped_trie.cpp n=4097 shape=dense seed={seed}
      - medium-clustered: shaped_trie.cpp n=8000 shape=clustered seed={seed}
      - medium-comb: shaped_trie.cpp n=8000 shape=comb seed={seed}
      - large-two-channels: random_values.cpp n=100000 extreme=100 seed={seed}
      - large-most-nodes: shaped_trie.cpp n=100000 shape=spread seed={seed}
      - large-random: random_values.cpp n=100000 seed={seed}
      - medium-parity-bits: parity_bits.cpp n=30000 seed={seed}
      - largest-parity-bits: parity_bits.cpp n={{max_n}} bits=23 seed={seed}
      - medium-single-links: single_links.cpp n=20000 seed={seed}
      - large-single-links: single_links.cpp n=300000 bits=26 seed={seed}
  invalid_input:
    data:
      no-masts: {in: "0\n\n"}
      n-too-large: {in: "1000001\n"}
      negative-channel: {in: "2\n1 -1\n"}
      channel-too-large: {in: "2\n1 4294967296\n"}
      too-few-channels: {in: "3\n1 2\n"}
      too-many-channels: {in: "2\n1 2 3\n"}
      channels-beside-their-count: {in: "2 1 2\n"}
