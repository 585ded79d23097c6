solution: /submissions/accepted/tight_limits.cpp
data:
  secret:
    data:
      - all-zero: random_limits.cpp t=1 max=0 spring=any
      - tiny-random: random_limits.cpp t=20 max=3 spring=any seed={seed}
      - tiny-strong-spring: random_limits.cpp t=20 max=7 spring=strongest seed={seed}
      - small-random: random_limits.cpp t={{max_t}} max=40 spring=any seed={seed}
      - small-near-an-opening: near_an_opening.cpp t=100 bits=6 slack=1 dials=any seed={seed}
      - small-powers: near_an_opening.cpp t=100 bits=9 slack=1 dials=powers seed={seed}
      - medium-random: random_limits.cpp t=20 max=2000 spring=any seed={seed}
      - large-all-largest: random_limits.cpp t=1 min={{max_dial}} spring=strongest
      - large-lopsided:
          in: |
            6
            1000000000000000000 1000000000000000000 1000000000000000000 0
            1000000000000000000 0 0 3000000000000000000
            0 1000000000000000000 1000000000000000000 1999999999999999999
            1000000000000000000 1 1000000000000000000 2000000000000000000
            1000000000000000000 1000000000000000000 1000000000000000000 2305843009213693951
            1000000000000000000 1000000000000000000 1000000000000000000 2305843009213693952
      - large-remainder-zero: {in: "1\n0 1000000006 1000000006 2000000012"}
      - large-past-32-bits: random_limits.cpp t=100 max=10000000000 spring=any seed={seed}
      - large-exact-openings: near_an_opening.cpp t={{max_t}} bits=59 slack=0 dials=any seed={seed}
      - large-near-an-opening: near_an_opening.cpp t={{max_t}} bits=59 slack=1000 dials=any seed={seed}
      - large-powers: near_an_opening.cpp t={{max_t}} bits=59 slack=2 dials=powers seed={seed}
      - large-strong-spring: random_limits.cpp t={{max_t}} spring=strongest seed={seed}
      - large-high-stops: random_limits.cpp t={{max_t}} min=600000000000000000 spring=any seed={seed}
      - large-random: random_limits.cpp t={{max_t}} spring=any seed={seed}
  invalid_input:
    data:
      no-safes: {in: "0\n"}
      too-many-safes: {in: "101\n"}
      negative-stop: {in: "1\n1 -1 1 1\n"}
      stop-too-large: {in: "1\n1 1 1000000000000000001 1\n"}
      negative-spring: {in: "1\n1 1 1 -1\n"}
      spring-too-strong: {in: "1\n1 1 1 3000000000000000001\n"}
      no-spring: {in: "1\n1 1 1\n"}
      too-few-safes: {in: "2\n1 1 1 1\n"}
