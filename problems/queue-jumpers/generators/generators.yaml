solution: /submissions/accepted/fill_places_backwards.cpp
data:
  secret:
    data:
      - one-person: jumps_in_a_band.cpp n=1
      - two-swap: jumps_in_a_band.cpp n=2 least=100
      - tiny-all-polite: jumps_in_a_band.cpp n=8 most=0
      - tiny-reversed: jumps_in_a_band.cpp n=7 least=100
      - tiny-only-the-last-jumps: near_the_ends.cpp n=9 reach=0 front=0
      - tiny-random: jumps_in_a_band.cpp n=10 seed={seed}
      - small-power-of-two: jumps_in_a_band.cpp n=64 seed={seed}
      - small-past-a-power-of-two: near_the_ends.cpp n=129 reach=3 front=50 seed={seed}
      - small-below-a-power-of-two: jumps_in_a_band.cpp n=255 most=30 seed={seed}
      - medium-exact-middle: jumps_in_a_band.cpp n=3000 least=50 most=50
      - medium-short-jumps: near_the_ends.cpp n=10000 reach=9 front=0 seed={seed}
      - medium-both-ends: near_the_ends.cpp n=20000 reach=100 front=50 seed={seed}
      - large-near-the-front: jumps_in_a_band.cpp n=100000 least=95 seed={seed}
      - large-random: jumps_in_a_band.cpp n={{max_n}} seed={seed}
  invalid_input:
    data:
      nobody: {in: "0\n\n"}
      n-too-large: {in: "1000001\n"}
      negative-jump: {in: "2\n0 -1\n"}
      first-person-jumps: {in: "1\n1\n"}
      jump-past-the-front: {in: "3\n0 1 3\n"}
      too-few-people: {in: "3\n0 0\n"}
