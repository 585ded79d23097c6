solution: /submissions/accepted/count_each_bit.cpp
data:
  secret:
    data:
      - one-zero: random_addresses.cpp n=1 max=0
      - one-largest: random_addresses.cpp n=1 min={{max_value}}
      - two-opposites: two_camps.cpp n=2 mask={{max_value}}
      - total-is-the-modulus: two_camps.cpp n=2 mask={{modulus}}
      - only-bit-31: two_camps.cpp n=3 mask=2147483648 seed={seed}
      - only-bit-32: two_camps.cpp n=3 mask=4294967296 seed={seed}
      - tiny-bits: random_addresses.cpp n=7 max=1 seed={seed}
      - tiny-random: random_addresses.cpp n=8 max=15 seed={seed}
      - tiny-wide: random_addresses.cpp n=9 seed={seed}
      - only-the-highest-bit: two_camps.cpp n=12 mask=576460752303423488 seed={seed}
      - small-all-largest: random_addresses.cpp n=40 min={{max_value}}
      - small-magnitudes: random_addresses.cpp n=100 spread=magnitudes seed={seed}
      - medium-duplicates: random_addresses.cpp n=2000 max=100 seed={seed}
      - medium-random: random_addresses.cpp n=2999 seed={seed}
      - large-magnitudes: random_addresses.cpp n=199999 spread=magnitudes seed={seed}
      - large-random: random_addresses.cpp n={{max_n}} seed={seed}
      - large-opposites: two_camps.cpp n=200000 mask={{max_value}} seed={seed}
  invalid_input:
    data:
      no-machines: {in: "0\n\n"}
      n-too-large: {in: "600001\n"}
      negative-address: {in: "1\n-1\n"}
      address-too-large: {in: "1\n1152921504606846976\n"}
      too-few-addresses: {in: "2\n1\n"}
      too-many-addresses: {in: "1\n1 2\n"}
