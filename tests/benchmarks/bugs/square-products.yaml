- submission: wrong_answer/drops_duplicates.cpp
  kind: duplicates
  smallest: "2\n1 1\n"
  why: One voucher has no duplicate.
- submission: wrong_answer/ignores_large_primes.cpp
  kind: wrong idea
  smallest: "1\n1009\n"
  why: No valid input has fewer than two tokens.
- submission: wrong_answer/power_32_bit.cpp
  kind: overflow
  smallest: "32\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n"
  why: The exponent is at most n, and up to 2^31 every product that reaches the result fits in 32 bits.
