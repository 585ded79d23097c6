solution: /submissions/accepted/friends_of_friends.cpp
data:
  secret:
    data:
      - one-member: two_sides.cpp n=1 across=0 inside=0
      - two-friends: two_sides.cpp n=2 across=1000000 inside=0
      - one-triangle: two_sides.cpp n=3 across=1000000 inside=1000000
      - tiny-no-friends: two_sides.cpp n=6 across=0 inside=0
      - tiny-random: two_sides.cpp n=8 across=400000 inside=400000 seed={seed}
      - tiny-two-sides: two_sides.cpp n=11 across=800000 inside=80000 seed={seed}
      - small-one-word: two_sides.cpp n=64 across=130000 inside=130000 seed={seed}
      - small-just-over-one-word: two_sides.cpp n=65 across=600000 inside=20000 seed={seed}
      - small-no-triangles: two_sides.cpp n=127 across=1000000 inside=0 seed={seed}
      - medium-all-friends: two_sides.cpp n=300 across=1000000 inside=1000000
      - medium-sparse: two_sides.cpp n=702 across=35000 inside=35000 seed={seed}
      - large-two-sides: two_sides.cpp n=1501 across=500000 inside=1000 seed={seed}
      - largest-two-sides: two_sides.cpp n={{max_n}} across=990000 inside=4 seed={seed}
  invalid_input:
    data:
      no-members: {in: "0\n"}
      too-many-members: {in: "5401\n"}
      own-friend: {in: "1\n1\n"}
      one-way: {in: "2\n2\n0\n"}
      unknown-member: {in: "2\n4\n0\n"}
      capital-digit: {in: "4\nA\n5\nA\n5\n"}
      short-row: {in: "5\n0\n00\n00\n00\n00\n"}
      long-row: {in: "2\n02\n01\n"}
      missing-row: {in: "2\n0\n"}
