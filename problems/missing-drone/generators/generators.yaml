solution: /submissions/accepted/xor_of_both_lists.cpp
data:
  secret:
    data:
      - two-zeros: shuffled_ids.cpp n={{min_n}} max=0 missing=any
      - two-largest: shuffled_ids.cpp n={{min_n}} min={{max_id}} missing=any
      - two-first-missing: evenly_spaced.cpp n=2 step=1 missing=first back=in-order
      - two-last-missing: evenly_spaced.cpp n=2 step=5 missing=last back=in-order
      - tiny-middle-missing: evenly_spaced.cpp n=5 step=3 missing=middle back=reversed
      - tiny-random: shuffled_ids.cpp n=6 max=99 missing=any seed={seed}
      - tiny-shared-ids: shuffled_ids.cpp n=9 min=1 max=3 missing=any seed={seed}
      - tiny-all-alike: shuffled_ids.cpp n=7 min=6 max=6 missing=any
      - tiny-wide: shuffled_ids.cpp n=4 missing=any seed={seed}
      - small-equal-low-halves: evenly_spaced.cpp n=20 step=4294967296 missing=middle back=in-order
      # The step is 1000000007 * 998244353.
      - two-equal-remainders: evenly_spaced.cpp n=2 step=998244359987710471 missing=last back=in-order
      - small-equal-as-doubles: shuffled_ids.cpp n=30 min=999999999999999950 missing=any seed={seed}
      - medium-smallest-missing: shuffled_ids.cpp n=2000 missing=smallest seed={seed}
      - medium-largest-missing: shuffled_ids.cpp n=2000 missing=largest seed={seed}
      - medium-shared-ids: shuffled_ids.cpp n=3000 max=200 missing=any seed={seed}
      - large-few-ids: shuffled_ids.cpp n=200000 max=9 missing=any seed={seed}
      - large-reversed: evenly_spaced.cpp n=200000 step=1048576 missing=last back=reversed
      - large-wide: shuffled_ids.cpp n={{max_n}} missing=middle seed={seed}
  invalid_input:
    data:
      one-drone: {in: "1\n5\n\n"}
      negative-id: {in: "2\n-1 4\n4\n"}
      id-too-large: {in: "2\n1000000000000000001 4\n4\n"}
      stranger-returns: {in: "3\n1 2 3\n1 4\n"}
      drone-returns-twice: {in: "3\n1 2 3\n2 2\n"}
      all-return: {in: "2\n1 2\n1 2\n"}
      two-missing: {in: "3\n1 2 3\n1\n"}
      too-few-leave: {in: "3\n1 2\n1 2\n"}
      lists-on-one-line: {in: "2\n1 2 1\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      n-too-large: {in: "500001\n"}
