data:
  secret:
    data:
      - one-nut: random_bowls.cpp n=1 k=1 max=1 style=one_nut
      - one-full-bowl: random_bowls.cpp n=1 k=1 min={{max_nuts}} style=one_nut
      - a-hand-for-each-bowl: random_bowls.cpp n={{max_n}} k={{max_n}} style=random seed={seed}
      - single-nuts-balanced: random_bowls.cpp n=8 k=3 max=1 style=random seed={seed}
      - single-nuts-unbalanced: random_bowls.cpp n=11 k=3 max=1 style=every_hand
      - single-nuts-one-hand: {in: "6 1\n1 1 1 1 1 1\nrandom 0\n"}
      - tiny-random: random_bowls.cpp n=4 k=2 max=7 style=random seed={seed}
      - tiny-balanced: balanced_columns.cpp n=5 k=2 bits=3 style=every_hand seed={seed}
      - tiny-plain-nim: random_bowls.cpp n=3 k=1 max=15 style=random seed={seed}
      - largest-seed: {in: "4 2\n5 9 14 3\nrandom 4294967295\n"}
      - medium-one-hand-short: random_bowls.cpp n=9 k=8 style=random seed={seed}
      - medium-lowest-column: balanced_columns.cpp n=10 k=3 bits=6 extra=1 style=one_nut seed={seed}
      - medium-highest-column: balanced_columns.cpp n=12 k=4 bits=8 extra=256 style=random seed={seed}
      - large-plain-nim: balanced_columns.cpp n={{max_n}} k=1 bits=8 style=random seed={seed}
      - large-balanced: balanced_columns.cpp n={{max_n}} k=5 bits=8 style=every_hand seed={seed}
      - large-many-hands: random_bowls.cpp n={{max_n}} k=12 style=random seed={seed}
      - large-few-hands: random_bowls.cpp n={{max_n}} k=2 style=random seed={seed}
      - large-all-full: random_bowls.cpp n={{max_n}} k=3 min={{max_nuts}} style=one_nut
      - longest-game: random_bowls.cpp n={{max_n}} k=1 min={{max_nuts}} style=one_nut
  invalid_input:
    data:
      no-bowls: {in: "0 1\n\nrandom 0\n"}
      too-many-bowls: {in: "21 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\nrandom 0\n"}
      no-hands: {in: "1 0\n1\nrandom 0\n"}
      more-hands-than-bowls: {in: "1 2\n1\nrandom 0\n"}
      empty-bowl: {in: "2 1\n1 0\nrandom 0\n"}
      bowl-too-full: {in: "1 1\n301\nrandom 0\n"}
      missing-bowl: {in: "2 1\n1\nrandom 0\n"}
      unknown-style: {in: "1 1\n1\nclever 0\n"}
      no-seed: {in: "1 1\n1\nrandom\n"}
