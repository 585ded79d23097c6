solution: /submissions/accepted/sets_of_nights.cpp
data:
  secret:
    data:
      - one-free-nurse: random_fees.cpp n=1 max=0
      - one-expensive-nurse: random_fees.cpp n=1 min={{max_fee}}
      - two-nurses: {in: "2\n1 2\n2 9\n"}
      - tiny-all-free: random_fees.cpp n=4 max=0
      - tiny-random: random_fees.cpp n=5 max=9 seed={seed}
      - tiny-hidden-ties: hidden_ties.cpp n=5 max=20 percent=40 seed={seed}
      - small-few-fees: random_fees.cpp n=8 max=2 seed={seed}
      - small-expensive: random_fees.cpp n=9 min=999999997 seed={seed}
      - small-hidden-ties: hidden_ties.cpp n=10 percent=50 seed={seed}
      - medium-random: random_fees.cpp n=14 seed={seed}
      - medium-few-ties: hidden_ties.cpp n=17 percent=80 seed={seed}
      - largest-random: random_fees.cpp n={{max_n}} seed={seed}
      - largest-all-expensive: random_fees.cpp n={{max_n}} min={{max_fee}}
      - largest-hidden-ties: hidden_ties.cpp n={{max_n}} percent=10 seed={seed}
  invalid_input:
    data:
      no-nurses: {in: "0\n"}
      too-many-nurses: {in: "21\n"}
      negative-fee: {in: "1\n-1\n"}
      fee-too-large: {in: "1\n1000000001\n"}
      short-row: {in: "2\n1 2\n3\n"}
      missing-row: {in: "2\n1 2\n"}
      all-on-one-line: {in: "2\n1 2 3 4\n"}
