# Solutions are not unique at 2x3, 4x4, 5x5, 19x14, 1x1499, 1499x1, 79x79, 495x495 and 1499x1499.
solution: /submissions/accepted/chase_and_eliminate.cpp
data:
  secret:
    data:
      - one-dark: random_lamps.cpp h=1 w=1 lit=0
      - one-lit: random_lamps.cpp h=1 w=1 lit=100
      - tiny-column: pressed_from_dark.cpp h=2 w=1 strays=1 seed={seed}
      - tiny-many-answers: pressed_from_dark.cpp h=2 w=3 seed={seed}
      - tiny-random: random_lamps.cpp h=3 w=4 seed={seed}
      - tiny-already-dark: random_lamps.cpp h=4 w=4 lit=0
      - tiny-one-stray: pressed_from_dark.cpp h=4 w=4 strays=1 seed={seed}
      - tiny-all-lit: random_lamps.cpp h=5 w=5 lit=100
      - small-random: random_lamps.cpp h=10 w=12 seed={seed}
      - small-many-answers: pressed_from_dark.cpp h=19 w=14 seed={seed}
      - small-one-stray: pressed_from_dark.cpp h=19 w=14 strays=1 seed={seed}
      - long-row: pressed_from_dark.cpp h=1 w=1499 seed={seed}
      - long-column: pressed_from_dark.cpp h=1499 w=1 seed={seed}
      - medium-one-word: pressed_from_dark.cpp h=40 w=64 seed={seed}
      - medium-over-one-word: pressed_from_dark.cpp h=70 w=65 seed={seed}
      - medium-many-answers: pressed_from_dark.cpp h=79 w=79 seed={seed}
      - large-low-rank: pressed_from_dark.cpp h=495 w=495 seed={seed}
      - large-all-lit: random_lamps.cpp h=500 w=500 lit=100
      - large-one-stray: pressed_from_dark.cpp h=1499 w=1499 strays=1 seed={seed}
      - large-random: random_lamps.cpp h={{max_side}} w={{max_side}} seed={seed}
  invalid_input:
    data:
      no-rows: {in: "0 1\n"}
      no-columns: {in: "1 0\n\n"}
      h-too-large: {in: "1501 1\n"}
      w-too-large: {in: "1 1501\n"}
      row-too-short: {in: "2 2\n10\n1\n"}
      row-too-long: {in: "1 2\n101\n"}
      other-character: {in: "1 2\n12\n"}
      spaces-in-a-row: {in: "1 2\n1 0\n"}
      row-missing: {in: "2 2\n10\n"}
      row-extra: {in: "1 2\n10\n10\n"}
  invalid_output:
    data:
      empty: {in: "1 2\n11\n", ans: "YES\n10\n", out: ""}
      no-verdict: {in: "1 2\n11\n", ans: "YES\n10\n", out: "10\n"}
      no-presses: {in: "1 2\n11\n", ans: "YES\n10\n", out: "YES\n"}
      false-no: {in: "1 2\n11\n", ans: "YES\n10\n", out: "NO\n"}
      false-yes: {in: "1 2\n10\n", ans: "NO\n", out: "YES\n10\n"}
      lamp-left-lit: {in: "1 2\n11\n", ans: "YES\n10\n", out: "YES\n11\n"}
      wraps-around: {in: "1 3\n111\n", ans: "YES\n010\n", out: "YES\n100\n"}
      row-too-short: {in: "1 2\n11\n", ans: "YES\n10\n", out: "YES\n1\n"}
      row-too-long: {in: "1 2\n11\n", ans: "YES\n10\n", out: "YES\n100\n"}
      other-character: {in: "1 2\n11\n", ans: "YES\n10\n", out: "YES\n12\n"}
      row-missing: {in: "2 1\n1\n1\n", ans: "YES\n1\n0\n", out: "YES\n1\n"}
      row-extra: {in: "1 2\n11\n", ans: "YES\n10\n", out: "YES\n10\n00\n"}
      presses-after-no: {in: "1 2\n10\n", ans: "NO\n", out: "NO\n00\n"}
  valid_output:
    data:
      other-answer: {in: "1 2\n11\n", ans: "YES\n10\n", out: "YES\n01\n"}
      needless-presses: {in: "1 2\n00\n", ans: "YES\n00\n", out: "YES\n11\n"}
      other-case-and-spacing: {in: "2 1\n1\n1\n", ans: "YES\n1\n0\n", out: "yes  0\r\n\n1\n"}
      true-no: {in: "1 2\n10\n", ans: "NO\n", out: "NO\n"}
