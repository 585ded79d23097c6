solution: /submissions/accepted/shared_bits.cpp
data:
  secret:
    data:
      - smallest: every_receipt.cpp max=1
      - every-up-to-five: every_receipt.cpp max=5
      - tiny-true: from_prices.cpp t=15 bits=5 differ=50 shared=50 misread=0 seed={seed}
      - tiny-no-carries: from_prices.cpp t=15 bits=5 differ=50 shared=0 misread=0 seed={seed}
      - small-misread: from_prices.cpp t=100 bits=10 differ=50 shared=50 misread=50 seed={seed}
      - every-up-to-seventy: every_receipt.cpp max=70
      - medium-random: from_prices.cpp t=100 bits=18 differ=60 shared=50 misread=20 seed={seed}
      - extreme-values:
          in: |
            6
            1000000000000000000 0
            999999999999999999 0
            1 1000000000000000000
            2 1000000000000000000
            1000000000000000000 1000000000000000000
            576460752303423488 576460752303423488
      - large-equal-prices: from_prices.cpp t=100 bits=60 differ=0 shared=50 misread=20 seed={seed}
      - large-few-bits: from_prices.cpp t=500 bits=60 differ=3 shared=1 misread=20 seed={seed}
      - large-misread: from_prices.cpp t=1000 bits=60 differ=12 shared=50 misread=80 seed={seed}
      - most-pairs: {in: "3\n576460752303423487 576460752303423487\n576460752303423488 576460752303423486\n864691128455135231 864691128455135231\n"}
      - most-receipts: from_prices.cpp t={{max_t}} bits=60 differ=70 shared=30 misread=20 seed={seed}
  invalid_input:
    data:
      no-receipts: {in: "0\n"}
      too-many-receipts: {in: "5001\n"}
      total-zero: {in: "1\n0 0\n"}
      total-too-large: {in: "1\n1000000000000000001 1\n"}
      negative-check: {in: "1\n5 -1\n"}
      check-too-large: {in: "1\n5 1000000000000000001\n"}
      missing-receipt: {in: "2\n5 1\n"}
