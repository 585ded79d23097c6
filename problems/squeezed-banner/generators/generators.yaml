solution: /submissions/accepted/walk_the_pieces.cpp
data:
  secret:
    data:
      - one-letter: {in: "z\n1\n1"}
      - same-letter-twice: {in: "2aa10zb\n8\n2 3 4 13 14 15 28 29"}
      - every-digit: {in: "102a34b56c789d\n8\n102 103 136 137 192 193 981 982"}
      - last-position: {in: "a2b4c\n3\n1000000000000000000 999999999999999999 999999999999999997"}
      - tiny-first-showing: random_pieces.cpp length=10 max=9 q=12 laps=0 at=any seed={seed}
      - tiny-borders: random_pieces.cpp length=16 max=30 q=20 laps=3 at=borders seed={seed}
      - small-ends: random_pieces.cpp length=40 max=200 q=20 laps=5 at=ends seed={seed}
      - small-far-positions: random_pieces.cpp length=60 max=1000 q=50 at=borders seed={seed}
      - length-of-2-to-the-32: {in: "1000000000a1000000000b1000000000c1000000000d294967296e\n4\n4294967296 4294967297 2147483648 4000000001"}
      - medium-large-counts: random_pieces.cpp length=500 max={{max_count}} q={{max_q}} laps=0 at=borders seed={seed}
      - large-no-numbers: random_pieces.cpp length={{max_length}} max=1 q={{max_q}} at=any seed={seed}
      - large-no-numbers-ends: random_pieces.cpp length={{max_length}} max=1 q={{max_q}} at=ends seed={seed}
      - large-short-pieces: random_pieces.cpp length={{max_length}} max=20 q={{max_q}} at=borders seed={seed}
      - large-random: random_pieces.cpp length={{max_length}} max={{max_count}} q={{max_q}} at=any seed={seed}
      - large-longest-pieces: random_pieces.cpp length={{max_length}} min={{max_count}} max={{max_count}} q={{max_q}} at=borders seed={seed}
  invalid_input:
    data:
      empty-text: {in: "\n1\n1\n"}
      count-of-one: {in: "1a\n1\n1\n"}
      count-of-zero: {in: "0a\n1\n1\n"}
      leading-zero: {in: "02a\n1\n1\n"}
      count-too-large: {in: "1000000001a\n1\n1\n"}
      number-at-the-end: {in: "a2\n1\n1\n"}
      capital-letter: {in: "2A\n1\n1\n"}
      no-positions: {in: "a\n0\n\n"}
      too-many-positions: {in: "a\n101\n"}
      position-zero: {in: "a\n1\n0\n"}
      position-too-large: {in: "a\n1\n1000000000000000001\n"}
