solution: /submissions/accepted/segmented_sieve.cpp
data:
  secret:
    data:
      - only-post-one: {in: "1 1 0\n"}
      - only-wells: {in: "2 3 0\n"}
      - smallest-square: {in: "3 4 0\n"}
      - small-primes-are-wells: {in: "1 12 2\n"}
      - best-at-the-right-end: {in: "11 28 0\n"}
      - exactly-k-wells: {in: "10 20 4\n"}
      - one-well-too-many: {in: "11 19 3\n"}
      - tiny-square: ends_at_a_square.cpp root=7 width=2 k=0
      - small-random: random_part.cpp width=300 max=5000 k=5 seed={seed}
      - short-part-far-out: {in: "68161470 68161536 0\n"}
      - last-post: {in: "10000000000000 10000000000000 0\n"}
      - largest-square: ends_at_a_square.cpp root=3162277 width=2 k=0
      - largest-prime: {in: "9999999999971 9999999999971 0\n"}
      # 3474749660383 is not prime, but it passes the Miller-Rabin test for every prime base up to 13.
      - strong-pseudoprime: {in: "3474749660380 3474749660386 0\n"}
      - across-32-bits: {in: "4294917296 4295017296 40\n"}
      - medium-no-wells: random_part.cpp width=100000 max=1000000000000 k=0 seed={seed}
      - medium-many-wells: random_part.cpp width=200000 k=3000 seed={seed}
      - large-from-the-start: {in: "1 10000000 600000\n"}
      - large-whole-part: random_part.cpp width={{max_width}} max=100000000 k={{max_k}} seed={seed}
      - large-few-wells: random_part.cpp width={{max_width}} min=9000000000000 k=2 seed={seed}
      - largest-many-wells: random_part.cpp width={{max_width}} min={{max_post}} k=200000
      # Each middle post passes the Miller-Rabin test for the named bases, and has no prime factor below 1800000.
      - pseudoprime-to-2-3-5-7: {in: "6597606223980 6597606223982 0\n"}
      - pseudoprime-to-2-7-61: {in: "9846473046300 9846473046302 0\n"}
      - pseudoprime-to-2-13-23-1662803: {in: "8055526015152 8055526015154 0\n"}
  invalid_input:
    data:
      post-zero: {in: "0 5 1\n"}
      backwards: {in: "6 5 1\n"}
      post-too-far: {in: "10000000000000 10000000000001 1\n"}
      part-too-long: {in: "1 10000001 1\n"}
      negative-k: {in: "1 5 -1\n"}
      k-too-large: {in: "1 5 1000001\n"}
      missing-k: {in: "1 5\n"}
