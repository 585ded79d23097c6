solution: /submissions/accepted/split_by_bit.cpp
data:
  secret:
    data:
      - only-smallest: shuffled_pairs.cpp n=2 max=1 lonely=any
      - only-largest: shuffled_pairs.cpp n=2 min=999999999999999999 lonely=any
      - only-one-and-two: shuffled_pairs.cpp n=2 min=1 max=2 lonely=any
      - tiny-random: shuffled_pairs.cpp n=8 max=15 lonely=any seed={seed}
      - tiny-lonely-smallest: shuffled_pairs.cpp n=10 max=5 lonely=smallest seed={seed}
      - tiny-lonely-largest: shuffled_pairs.cpp n=10 max=20 lonely=largest seed={seed}
      - tiny-wide: shuffled_pairs.cpp n=6 lonely=any seed={seed}
      - tiny-bit-0: one_bit_apart.cpp n=8 bit=0 seed={seed}
      - tiny-bit-1: one_bit_apart.cpp n=8 bit=1 seed={seed}
      - small-bit-31: one_bit_apart.cpp n=20 bit=31 seed={seed}
      - small-bit-32: one_bit_apart.cpp n=20 bit=32 seed={seed}
      - small-highest-bit: one_bit_apart.cpp n=20 bit=59 seed={seed}
      - small-equal-as-doubles: shuffled_pairs.cpp n=50 min=999999999999999950 lonely=any seed={seed}
      # The lonely values differ by 1000000007 * 998244353.
      - small-equal-remainders: {in: "6\n7 998244359987710476 12 5 7 12\n"}
      - medium-dense: shuffled_pairs.cpp n=2000 max=1000 lonely=any seed={seed}
      - medium-lonely-largest: shuffled_pairs.cpp n=3000 lonely=largest seed={seed}
      - large-dense: shuffled_pairs.cpp n=200000 max=100000 lonely=smallest seed={seed}
      - large-high-bit: one_bit_apart.cpp n=200000 bit=58 seed={seed}
      - large-wide: shuffled_rounds.cpp n={{max_n}} seed={seed}
  invalid_input:
    data:
      no-values: {in: "0\n\n"}
      odd-count: {in: "3\n1 2 2\n"}
      negative-value: {in: "2\n-1 4\n"}
      value-too-large: {in: "2\n1000000000000000001 4\n"}
      none-lonely: {in: "4\n1 2 2 1\n"}
      four-lonely: {in: "4\n1 2 3 4\n"}
      values-three-times: {in: "8\n1 2 3 3 3 4 4 4\n"}
      value-four-times: {in: "6\n1 2 3 3 3 3\n"}
      too-few-values: {in: "4\n1 2\n"}
      too-many-values: {in: "2\n1 2 3 3\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      n-too-large: {in: "700002\n"}
