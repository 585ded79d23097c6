solution: /submissions/accepted/table_of_prefixes.cpp
data:
  secret:
    data:
      - one-right-key: {in: "1 1 1 1\na\na\n"}
      - wrong-key-costs-too-much: {in: "9 2 3 1\na\nb\n"}
      - last-key-sticks: {in: "5 5 5 1\na\naa\n"}
      - sticking-costs-too-much: {in: "5 5 2 9\nab\naabb\n"}
      - first-key-cannot-stick: {in: "9 9 7 1\nz\naaz\n"}
      - first-keys-missed: {in: "9 2 7 1\nxyz\nz\n"}
      - tiny-two-letters: unrelated_texts.cpp a=4 b=3 c=5 d=1 n=7 m=9 letters=2 seed={seed}
      - tiny-runs: unrelated_texts.cpp a=7 b=2 c=6 d=3 n=8 m=10 letters=4 run=3 seed={seed}
      - small-copy: careless_copy.cpp a=10 b=7 c=9 d=2 n=40 slips=30 letters=5 seed={seed}
      - medium-cheap-wrong-keys: unrelated_texts.cpp a=1 b=50 c=70 d=20 n=250 m=300 letters=3 run=4 seed={seed}
      - medium-costly-sticky-keys: careless_copy.cpp a=31 b=17 c=11 d=40 n=300 slips=40 letters=26 seed={seed}
      - large-all-missed: unrelated_texts.cpp a=5 b={{max_cost}} c=3 d=1 n={{max_length}} m=1 letters=26 seed={seed}
      - large-all-extra: unrelated_texts.cpp a=5 b=1 c={{max_cost}} d=999999999 n=1 m={{max_length}} letters=26 seed={seed}
      - large-equal: careless_copy.cpp a=3 b=4 c=1 d=2 n={{max_length}} slips=0 letters=26 seed={seed}
      - large-copy: careless_copy.cpp a=700000001 b=500000003 c=600000007 d=1009 n=1800 slips=10 letters=26 seed={seed}
      - large-shifted: careless_copy.cpp a=1000 b=30 c=40 d=7 n={{max_length}} skip=900 slips=2 letters=26 seed={seed}
      - large-long-runs: unrelated_texts.cpp a=90 b=35 c=100 d=1 n={{max_length}} m={{max_length}} letters=4 run=40 seed={seed}
      - large-highest-penalties: unrelated_texts.cpp a={{max_cost}} b={{max_cost}} c={{max_cost}} d={{max_cost}} n={{max_length}} m={{max_length}} letters=26 seed={seed}
  invalid_input:
    data:
      free-wrong-key: {in: "0 1 1 1\na\na\n"}
      penalty-too-large: {in: "1 1 1 1000000001\na\na\n"}
      three-penalties: {in: "1 1 1\na\na\n"}
      empty-text: {in: "1 1 1 1\n\na\n"}
      empty-screen: {in: "1 1 1 1\na\n\n"}
      capital-letter: {in: "1 1 1 1\nA\na\n"}
      texts-on-one-line: {in: "1 1 1 1\na a\n"}
