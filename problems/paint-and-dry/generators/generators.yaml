solution: /submissions/accepted/prefix_and_suffix_maxima.cpp
data:
  secret:
    data:
      - two-quickest: random_pieces.cpp n={{min_n}} paint=1 dry=1
      - two-slowest: random_pieces.cpp n={{min_n}} min={{max_minutes}}
      - buy-the-first: {in: "3\n2 3\n1 90\n4 2"}
      - buy-the-last: {in: "3\n2 9\n50 1\n4 7"}
      - tiny-equal-drying: random_pieces.cpp n=6 paint=20 dry=1 seed={seed}
      - tiny-random: random_pieces.cpp n=7 paint=9 dry=40 seed={seed}
      - tiny-wide: random_pieces.cpp n=8 min=600000000 seed={seed}
      - tiny-photo-finish: photo_finish.cpp n=8 paint=10 slack=8 seed={seed}
      - tiny-batches: two_batches.cpp n=7 paint=6 seed={seed}
      - small-drying-dominates: random_pieces.cpp n=50 paint=10 seed={seed}
      - small-photo-finish: photo_finish.cpp n=100 paint=1000 slack=3000 seed={seed}
      - small-balanced: random_pieces.cpp n=300 paint=1000 dry=150000 seed={seed}
      - medium-photo-finish: photo_finish.cpp n=5000 paint=50000 slack=200000 seed={seed}
      - medium-batches: two_batches.cpp n=4000 paint=200000 seed={seed}
      - medium-wide: random_pieces.cpp n=30000 seed={seed}
      - large-balanced: random_pieces.cpp n=150000 paint=999 dry=75000000 seed={seed}
      - large-batches: two_batches.cpp n={{max_n}} paint=3000 seed={seed}
      - large-rising-painting: rising_painting.cpp n={{max_n}} rising=44000 seed={seed}
  invalid_input:
    data:
      one-piece: {in: "1\n1 1\n"}
      n-too-large: {in: "300001\n"}
      no-painting: {in: "2\n0 1\n1 1\n"}
      painting-too-long: {in: "2\n1000000001 1\n1 1\n"}
      no-drying: {in: "2\n1 0\n1 1\n"}
      drying-too-long: {in: "2\n1 1000000001\n1 1\n"}
      too-few-pieces: {in: "3\n1 1\n1 1\n"}
