solution: /submissions/accepted/random_keys.cpp
data:
  secret:
    data:
      - one-sock: random_socks.cpp n=1 max=1
      - one-largest-pair: random_socks.cpp n=2 min={{max_value}}
      - tiny-one-pattern: random_socks.cpp n=7 max=1
      - tiny-three-patterns: random_socks.cpp n=12 max=3 seed={seed}
      - tiny-paired: random_socks.cpp n=13 paired=2 seed={seed}
      - small-seven-patterns: random_socks.cpp n=100 max=7 seed={seed}
      - small-near-the-largest: random_socks.cpp n=200 min=999999993 seed={seed}
      - small-against-affine-hashes: cancelling_hashes.cpp n=300 hash=affine seed={seed}
      - small-against-a-product: cancelling_hashes.cpp n=300 hash=product seed={seed}
      - small-against-splitmix: cancelling_hashes.cpp n=300 hash=splitmix seed={seed}
      - medium-more-patterns-than-bits: random_socks.cpp n=3000 max=200 paired=5 seed={seed}
      - medium-one-block: random_socks.cpp n=4000 paired=2000 seed={seed}
      - medium-twelve-patterns: random_socks.cpp n=5000 max=12 seed={seed}
      # Each of large-paired and large-random has about ten collisions under any 32-bit keys.
      - large-one-pattern: random_socks.cpp n={{max_n}} max=1
      - large-paired: random_socks.cpp n={{max_n}} paired=500 seed={seed}
      - large-random: random_socks.cpp n={{max_n}} seed={seed}
      # Every pattern comes again soon, but a long range never pairs up, so a scan has no reason to stop early.
      - large-few-patterns: random_socks.cpp n={{max_n}} max=300 seed={seed}
  invalid_input:
    data:
      no-socks: {in: "0\n\n"}
      n-too-large: {in: "300001\n"}
      pattern-zero: {in: "1\n0\n"}
      pattern-too-large: {in: "1\n1000000001\n"}
      too-few-socks: {in: "2\n1\n"}
      too-many-socks: {in: "1\n1 1\n"}
