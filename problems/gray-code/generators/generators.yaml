solution: /submissions/accepted/shift_and_xor.cpp
data:
  secret:
    data:
      - one-encode: random_queries.cpp n=1 q=1 decode=0 seed={seed}
      - one-decode: random_queries.cpp n=1 q=1 decode=100 seed={seed}
      - every-one-digit: every_query.cpp n=1
      - every-two-digits: every_query.cpp n=2
      - every-three-digits: every_query.cpp n=3
      - tiny-random: random_queries.cpp n=6 q=8 decode=50 seed={seed}
      - tiny-wide: random_queries.cpp n={{max_n}} q=6 decode=50 seed={seed}
      - small-mirrors: mirrors.cpp n=17
      - small-31-digits: random_queries.cpp n=31 q=30 decode=50 seed={seed}
      - small-mirrors-32-digits: mirrors.cpp n=32
      - small-mirrors-33-digits: mirrors.cpp n=33
      - small-beyond-doubles: random_queries.cpp n=54 q=30 decode=50 seed={seed}
      - small-mirrors-widest: mirrors.cpp n={{max_n}}
      - medium-every-ten-digits: every_query.cpp n=10
      - medium-random: random_queries.cpp n=18 q=2000 decode=50 seed={seed}
      - large-encode: random_queries.cpp n={{max_n}} q={{max_q}} decode=0 seed={seed}
      - large-decode: random_queries.cpp n={{max_n}} q={{max_q}} decode=100 seed={seed}
      - large-mixed: random_queries.cpp n={{max_n}} q={{max_q}} decode=50 seed={seed}
  invalid_input:
    data:
      no-digits: {in: "0 1\nencode 0\n"}
      too-many-digits: {in: "61 1\nencode 0\n"}
      no-queries: {in: "3 0\n"}
      unknown-query: {in: "3 1\nEncode 1\n"}
      negative-position: {in: "3 1\nencode -1\n"}
      position-past-the-end: {in: "3 1\nencode 8\n"}
      position-past-the-widest-end: {in: "60 1\nencode 1152921504606846976\n"}
      word-too-short: {in: "3 1\ndecode 10\n"}
      word-too-long: {in: "3 1\ndecode 0100\n"}
      word-not-binary: {in: "3 1\ndecode 102\n"}
      too-few-queries: {in: "3 2\nencode 1\n"}
      too-many-queries: {in: "3 1\nencode 1\nencode 1\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      q-too-large: {in: "3 20001\n"}
