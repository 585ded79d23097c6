solution: /submissions/accepted/odd_binomials.cpp
data:
  secret:
    data:
      - one-zero: random_row.cpp n=1 max=0
      - one-largest: random_row.cpp n=1 min={{max_value}}
      - two-stones: one_bit_each.cpp n=2
      - four-stones: one_bit_each.cpp n=4
      - five-stones: one_bit_each.cpp n=5
      - tiny-random: random_row.cpp n=7 max=15 seed={seed}
      - tiny-all-largest: random_row.cpp n=11 min={{max_value}}
      - small-one-bit-each: one_bit_each.cpp n=22 seed={seed}
      - binomials-pass-a-billion: random_row.cpp n=34 seed={seed}
      - binomials-pass-64-bits: random_row.cpp n=70 seed={seed}
      - small-sparse: one_bit_each.cpp n=255 seed={seed}
      - medium-power-of-two: random_row.cpp n=4096 seed={seed}
      - medium-only-the-ends: random_row.cpp n=4097 seed={seed}
      - medium-alternating-bits: random_row.cpp n=5462 seed={seed}
      - large-power-of-two: random_row.cpp n=131072 seed={seed}
      - large-only-the-ends: random_row.cpp n=131073 seed={seed}
      - large-most-stones-stay: random_row.cpp n=491520 seed={seed}
      - large-random: random_row.cpp n={{max_n}} seed={seed}
  invalid_input:
    data:
      no-stones: {in: "0\n\n"}
      n-too-large: {in: "1000001\n"}
      negative-stone: {in: "1\n-1\n"}
      stone-too-large: {in: "1\n1000000001\n"}
      too-few-stones: {in: "2\n1\n"}
      too-many-stones: {in: "1\n1 2\n"}
