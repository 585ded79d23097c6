solution: /submissions/accepted/carry_loop.cpp
data:
  secret:
    data:
      - both-zero: grid.cpp radius=0 around=zero
      - both-largest: random_pairs.cpp t=1 min={{max_value}} spread=uniform
      - both-smallest: random_pairs.cpp t=1 max={{min_value}} spread=uniform
      - tiny-positive: random_pairs.cpp t=5 min=1 max=15 spread=uniform seed={seed}
      - tiny-negative: random_pairs.cpp t=5 min=-15 max=-1 spread=uniform seed={seed}
      - tiny-around-zero: grid.cpp radius=1 around=zero
      - tiny-bounds: grid.cpp radius=0 around=bounds
      - tiny-32-rounds: carry_chains.cpp t=6 min=32 max=32 seed={seed}
      - small-overflow-upwards: random_pairs.cpp t=20 min=1073741824 spread=uniform seed={seed}
      - small-overflow-downwards: random_pairs.cpp t=20 max=-1073741825 spread=uniform seed={seed}
      - small-near-bounds: grid.cpp radius=2 around=bounds
      - medium-every-chain-length: carry_chains.cpp t=1000 min=2 max=32 seed={seed}
      - medium-around-zero: grid.cpp radius=32 around=zero
      - medium-magnitudes: random_pairs.cpp t=5000 spread=magnitudes seed={seed}
      - large-random: random_pairs.cpp t={{max_t}} spread=uniform seed={seed}
      - large-32-rounds: carry_chains.cpp t={{max_t}} min=32 max=32 seed={seed}
  invalid_input:
    data:
      a-too-large: {in: "1\n2147483648 0\n"}
      a-too-small: {in: "1\n-2147483649 0\n"}
      b-too-large: {in: "1\n0 2147483648\n"}
      b-too-small: {in: "1\n0 -2147483649\n"}
      extra-newline: {in: "1\n5 7\n\n"}
      negative-zero: {in: "1\n-0 1\n"}
      no-pairs: {in: "0\n"}
      plus-sign: {in: "1\n+5 7\n"}
      too-few-pairs: {in: "2\n5 7\n"}
      too-many-pairs: {in: "1\n5 7\n5 7\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      t-too-large: {in: "100001\n"}
