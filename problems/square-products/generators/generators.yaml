solution: /submissions/accepted/rank_of_parities.cpp
data:
  secret:
    data:
      - one-one: random_vouchers.cpp n=1 max=1
      - one-largest: random_vouchers.cpp n=1 min={{max_value}}
      - two-of-the-largest-prime: random_vouchers.cpp n=2 min=999983 max=999983
      - tiny-around-the-root: {in: "7\n994009 997 1009 991 999919 988027 2018\n"}
      - tiny-random: random_vouchers.cpp n=8 max=20 seed={seed}
      - tiny-powers-of-two: shared_primes.cpp n=5 small=1 large=0 factors=19 from=lowest
      - tiny-shared-large-primes: shared_primes.cpp n=10 small=4 large=3 factors=2 from=lowest seed={seed}
      - small-high-powers: shared_primes.cpp n=25 small=5 large=0 factors=12 from=lowest seed={seed}
      - small-pairs-near-the-root: shared_primes.cpp n=20 small=10 large=0 factors=2 from=highest seed={seed}
      - small-only-ones: random_vouchers.cpp n=70 max=1
      - small-random: random_vouchers.cpp n=100 max=30 seed={seed}
      - medium-sparse-pairs: shared_primes.cpp n=170 small=168 large=0 factors=2 from=lowest seed={seed}
      - medium-shared-large-primes: shared_primes.cpp n=300 small=150 large=120 factors=1 from=lowest seed={seed}
      - medium-near-the-largest: random_vouchers.cpp n=3000 min=995000 seed={seed}
      - medium-random: random_vouchers.cpp n=5000 seed={seed}
      - large-every-large-prime: shared_primes.cpp n=78330 small=20 large=78330 factors=3 from=lowest seed={seed}
      - large-only-squares: random_vouchers.cpp n={{max_n}} min={{max_value}}
      - large-small-primes: shared_primes.cpp n={{max_n}} small=168 large=0 factors=2 from=lowest seed={seed}
      - large-shared-large-primes: shared_primes.cpp n={{max_n}} small=168 large=60 factors=1 from=lowest seed={seed}
      - large-random: random_vouchers.cpp n={{max_n}} seed={seed}
      - large-hidden-parities: hidden_parities.cpp n=30000 bits=5 seed={seed}
      - large-hidden-parities-and-outliers: hidden_parities.cpp n={{max_n}} bits=4 outliers=2 seed={seed}
  invalid_input:
    data:
      no-vouchers: {in: "0\n\n"}
      n-too-large: {in: "100001\n"}
      voucher-zero: {in: "1\n0\n"}
      voucher-too-large: {in: "1\n1000001\n"}
      voucher-missing: {in: "2\n4\n"}
      voucher-extra: {in: "1\n4 9\n"}
