solution: /submissions/accepted/xor_of_values.cpp
data:
  secret:
    data:
      - only-zero: shuffled_pairs.cpp n=1 max=0 lonely=any
      - only-largest: shuffled_pairs.cpp n=1 min={{max_value}} lonely=any
      - three-lonely-first: mirrored.cpp n=3 step=1 lonely=first
      - three-lonely-middle: mirrored.cpp n=3 step=2 lonely=middle
      - three-lonely-last: mirrored.cpp n=3 step=3 lonely=last
      - tiny-lonely-zero: shuffled_pairs.cpp n=9 max=4 lonely=smallest seed={seed}
      - tiny-lonely-largest: shuffled_pairs.cpp n=9 max=20 lonely=largest seed={seed}
      - tiny-wide: shuffled_pairs.cpp n=5 lonely=any seed={seed}
      - small-around-bit-31: shuffled_pairs.cpp n=21 min=2147483640 max=2147483655 lonely=largest seed={seed}
      - small-equal-low-halves: mirrored.cpp n=21 step=4294967296 lonely=middle
      # The step is 1000000007 * 998244353.
      - small-equal-remainders: mirrored.cpp n=19 step=998244359987710471 lonely=middle
      - small-equal-as-doubles: shuffled_pairs.cpp n=51 min=9223372036854775700 lonely=any seed={seed}
      - small-dense: shuffled_pairs.cpp n=199 max=99 lonely=any seed={seed}
      - medium-lonely-smallest: shuffled_pairs.cpp n=2001 lonely=smallest seed={seed}
      - medium-wide: shuffled_pairs.cpp n=29999 lonely=any seed={seed}
      - large-mirrored: mirrored.cpp n=300001 step=1048576 lonely=last
      - large-wide: shuffled_rounds.cpp n={{max_n}} seed={seed}
  invalid_input:
    data:
      even-count: {in: "2\n5 5\n"}
      negative-value: {in: "1\n-1\n"}
      no-values: {in: "0\n\n"}
      three-lonely: {in: "3\n1 2 3\n"}
      too-few-values: {in: "5\n1 1 2\n"}
      too-many-values: {in: "1\n1 2 2\n"}
      trailing-blank: {in: "1\n1 \n"}
      value-four-times: {in: "5\n4 4 1 4 4\n"}
      value-three-times: {in: "3\n4 4 4\n"}
      value-too-large: {in: "1\n9223372036854775808\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      n-too-large: {in: "1000001\n"}
