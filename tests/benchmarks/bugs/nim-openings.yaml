- submission: wrong_answer/exponent_modulo_the_prime.cpp
  kind: wrong idea
  smallest: "998244353 1\n1\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/zero_to_the_zero.cpp
  kind: wrong idea
  smallest: "998244352 2\n0 1\n"
  why: With one size, every value of the transform is 1 or -1, and never 0. Two sizes take four tokens.
