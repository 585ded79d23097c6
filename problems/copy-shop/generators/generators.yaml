solution: /submissions/accepted/two_binary_searches.cpp
data:
  secret:
    data:
      - one-quick-copy: similar_printers.cpp t=1 n=1 k=1 max=1 cooling=0
      - one-slow-copy: similar_printers.cpp t=1 n=1 k=1 min={{max_seconds}} least_cooling={{max_cooling}}
      - tiny-all-alike: similar_printers.cpp t=6 n=3 k=7 min=2 max=2 cooling=1 least_cooling=1 seed={seed}
      - tiny-random: similar_printers.cpp t={{max_t}} n=3 k=12 max=9 seed={seed}
      - tiny-cooling-dominates: similar_printers.cpp t={{max_t}} n=2 k=30 max=2 least_cooling=5 seed={seed}
      - small-no-cooling: similar_printers.cpp t=10 n=5 k=1000 max=50 cooling=0 seed={seed}
      - small-mixed: mixed_printers.cpp t={{max_t}} n=6 k=5000 seed={seed}
      - medium-more-printers-than-copies: similar_printers.cpp t=3 n={{max_n}} k=100 seed={seed}
      - medium-mixed: mixed_printers.cpp t={{max_t}} n=50 k=300000 seed={seed}
      - medium-all-cool: similar_printers.cpp t=5 n=40 k=100000 max=1000 least_cooling=1 seed={seed}
      - large-extreme-orders: {in: "5\n1 1000000000\n1000000000 10\n1 1000000000\n1 0\n1 1000000000\n1 10\n2 1000000000\n1000000000 10\n999999999 9\n4 1000000000\n1000000000 10\n1 0\n1 0\n1 0"}
      - large-sum-of-copies-overflows: similar_printers.cpp t={{max_t}} n=60 k={{max_k}} max=3 cooling=0 seed={seed}
      - large-few-printers: similar_printers.cpp t={{max_t}} n=2 k={{max_k}} least_cooling=8 seed={seed}
      - large-quick-printers: similar_printers.cpp t={{max_t}} n={{max_n}} k={{max_k}} max=100 seed={seed}
      - large-all-cool: similar_printers.cpp t={{max_t}} n={{max_n}} k={{max_k}} max=9999999 least_cooling=1 seed={seed}
      # In long double, the root 2x / (b + sqrt(b^2 + 2cx)) with b = s - c / 2 gives a wrong number of copies here.
      - large-rounded-roots: {in: "4\n1 973184689\n860105129 7\n1 953539737\n73980769 7\n1 922946559\n539437498 7\n1 968563966\n827619566 7\n"}
  invalid_input:
    data:
      no-orders: {in: "0\n"}
      t-too-large: {in: "21\n"}
      no-printers: {in: "1\n0 1\n"}
      n-too-large: {in: "1\n301 1\n"}
      no-copies: {in: "1\n1 0\n1 1\n"}
      k-too-large: {in: "1\n1 1000000001\n1 1\n"}
      instant-printer: {in: "1\n1 1\n0 1\n"}
      printer-too-slow: {in: "1\n1 1\n1000000001 1\n"}
      negative-cooling: {in: "1\n1 1\n1 -1\n"}
      cooling-too-long: {in: "1\n1 1\n1 11\n"}
      too-few-orders: {in: "2\n1 1\n1 1\n"}
