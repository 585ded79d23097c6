- submission: wrong_answer/divides_the_remainder.cpp
  kind: wrong idea
  smallest: "1\n0 1\n0 499122177\n"
  why: With k = 0 it divides by 1. k = 1 takes five tokens.
- submission: wrong_answer/negative_remainder.cpp
  kind: wrong idea
  smallest: "1\n0 1\n1 998244352\n"
  why: With k = 0 nothing is subtracted. k = 1 takes five tokens.
- submission: wrong_answer/reduces_too_late.cpp
  kind: overflow
  smallest: "2\n0 313409674 998244352 998244352\n998244352 998244352 998244352 998244352\n"
  why: Up to k = 1 both sums are below 2^31, so their product fits. k = 2 takes nine tokens.
