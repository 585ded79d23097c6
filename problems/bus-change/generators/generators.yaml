solution: /submissions/accepted/divide.cpp
data:
  secret:
    data:
      - all-ones: {in: "1 1 1"}
      - one-crown-short: {in: "3 67 200"}
      - one-crown-over: {in: "1 199 200"}
      - tiny-random: random_purchase.cpp n=5 fare=30 note=100 seed={seed}
      - no-change: nearly_exact.cpp note=1000 change=0 seed={seed}
      - change-of-5: nearly_exact.cpp note=1000 change=5 seed={seed}
      - change-of-10: nearly_exact.cpp note=2000 change=10 seed={seed}
      - change-of-49: nearly_exact.cpp note=500 change=49 seed={seed}
      - change-of-50: nearly_exact.cpp note=5000 change=50 seed={seed}
      - every-coin-once: nearly_exact.cpp note=777 change=66 seed={seed}
      - medium-random: random_purchase.cpp n=100 fare=100000 note=10000 seed={seed}
      - largest-change: {in: "1 1 1000000000"}
      - large-random: {generate: "random_purchase.cpp n={{max_n}} fare={{max_fare}} note={{max_note}} seed={seed}", count: 2}
      - all-largest: {in: "1000 1000000000 1000000000"}
      - large-one-crown-short: {in: "999 998998999 1000000000"}
      - many-notes-with-change: {in: "997 999999998 7"}
      - most-notes: {in: "1000 1000000000 1"}
  invalid_input:
    data:
      no-tickets: {in: "0 5 5\n"}
      too-many-tickets: {in: "1001 5 5\n"}
      free-ticket: {in: "1 0 5\n"}
      fare-too-large: {in: "1 1000000001 5\n"}
      worthless-note: {in: "1 5 0\n"}
      note-too-large: {in: "1 5 1000000001\n"}
      missing-note: {in: "1 5\n"}
      three-lines: {in: "1\n5\n5\n"}
