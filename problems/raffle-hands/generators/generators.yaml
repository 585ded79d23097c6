solution: /submissions/accepted/inclusion_exclusion.cpp
data:
  secret:
    data:
      - one-ticket: {in: "2\n1 1 1 1\n1 1 1 0\n"}
      - all-hands-full: {in: "3\n12 3 4 3\n13 3 4 3\n11 3 4 3\n"}
      - tiny-dealt: dealt_hands.cpp t=10 m=5 c=5 sizes=any seed={seed}
      - every-small-fair: every_small_fair.cpp n=10 m=5 c=5
      - small-dealt: dealt_hands.cpp t=100 m=30 c=12 sizes=any seed={seed}
      - small-high-limits: dealt_hands.cpp t=50 m=6 c=300 sizes=any seed={seed}
      # In 32 bits, kc is 0 at the first fair, and negative at the second.
      - product-wraps-round: {in: "3\n10 65540 65536 65536\n9 50001 50000 50000\n1 1000000 1000000 1000000\n"}
      - many-fairs: dealt_hands.cpp t={{max_t}} m=100 c=30 sizes=any seed={seed}
      - many-crowded-fairs: dealt_hands.cpp t={{max_t}} m=100 c=30 sizes=any crowded=90 seed={seed}
      - medium-dealt: dealt_hands.cpp t=20 m=1000 c=40 sizes=any seed={seed}
      - large-one-guest: {in: "1\n1000000 1 1000000 1\n"}
      - large-one-ticket-each: {in: "1\n1000000 1000000 2 0\n"}
      - large-limit-of-one: {in: "2\n500000 500000 1 500000\n500000 500000 1 7\n"}
      - large-every-hand-full: {in: "1\n1000000 1000000 1 1000000\n"}
      - large-one-hand-nearly-full: {in: "1\n999999 1 1000000 0\n"}
      - large-limit-of-two: {in: "1\n1000000 700000 2 300000\n"}
      - large-few-guests: dealt_hands.cpp t=3 m=12 c=50000 sizes=largest seed={seed}
      - large-limit-never-binds: {in: "1\n1000000 1000 1000000 0\n"}
      - large-most-terms: {in: "1\n1000000 666000 3 5\n"}
      - large-dealt: dealt_hands.cpp t=1 m=200000 c=9 sizes=largest seed={seed}
  invalid_input:
    data:
      no-fairs: {in: "0\n"}
      too-many-fairs: {in: "1001\n"}
      no-tickets: {in: "1\n0 1 1 0\n"}
      too-many-tickets: {in: "1\n1000001 1 1 0\n"}
      too-many-tickets-in-all: {in: "2\n1000000 1 1 0\n1 1 1 0\n"}
      no-guests: {in: "1\n1 0 1 0\n"}
      too-many-guests: {in: "1\n1 1000001 1 0\n"}
      no-limit: {in: "1\n1 1 0 0\n"}
      limit-too-high: {in: "1\n1 1 1000001 0\n"}
      negative-cakes: {in: "1\n1 1 1 -1\n"}
      more-cakes-than-guests: {in: "1\n5 2 3 3\n"}
      missing-fair: {in: "2\n1 1 1 1\n"}
