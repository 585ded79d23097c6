solution: /submissions/accepted/exact_products.cpp
data:
  secret:
    data:
      - empty-pots: every_position.cpp max=0 d=0
      - tiny-random: random_pots.cpp t=15 max=12 d=2 seed={seed}
      - tiny-largest-d: every_position.cpp max=3 d={{max_slack}}
      - extreme-pots: {in: "6\n0 1000000000000000000 0\n1000000000000000000 0 1000\n1 1000000000000000000 1000\n1000000000000000000 1000000000000000000 0\n1000000000000000000 1000000000000000000 1000\n1000000000000000000 999999999999999999 1000"}
      - every-position-d-0: every_position.cpp max=30 d=0
      - every-position-d-1: every_position.cpp max=30 d=1
      - every-position-d-4: every_position.cpp max=40 d=4
      - small-nearly-losing: nearly_losing.cpp t=300 max=60 d=6 near=any seed={seed}
      - medium-nearly-losing: nearly_losing.cpp t=1000 max=1000000 d={{max_slack}} near=any seed={seed}
      - medium-convergents: nearly_losing.cpp t=500 max=4000000000 d=20 near=convergent seed={seed}
      - large-almost-equal: random_pots.cpp t=1000 min=999999999999995000 max={{max_soup}} d={{max_slack}} seed={seed}
      - large-convergents: nearly_losing.cpp t={{max_t}} max={{max_soup}} d={{max_slack}} near=convergent seed={seed}
      - large-nearly-losing-d-0: nearly_losing.cpp t=2000 max={{max_soup}} d=0 near=any seed={seed}
      - large-nearly-losing: nearly_losing.cpp t={{max_t}} max={{max_soup}} d={{max_slack}} near=any seed={seed}
      - large-random-small-d: random_pots.cpp t={{max_t}} max={{max_soup}} d=3 seed={seed}
      - large-random: random_pots.cpp t={{max_t}} max={{max_soup}} d={{max_slack}} seed={seed}
  invalid_input:
    data:
      no-games: {in: "0\n"}
      too-many-games: {in: "5001\n"}
      negative-pot: {in: "1\n-1 2 0\n"}
      first-pot-too-large: {in: "1\n1000000000000000001 2 0\n"}
      second-pot-too-large: {in: "1\n2 1000000000000000001 0\n"}
      negative-d: {in: "1\n1 2 -1\n"}
      d-too-large: {in: "1\n1 2 1001\n"}
      missing-d: {in: "1\n1 2\n"}
      missing-game: {in: "2\n1 2 0\n"}
