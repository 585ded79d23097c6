- submission: wrong_answer/six_digits.cpp
  kind: precision
  smallest: "1\n1000004 1.000000\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/single_precision.cpp
  kind: precision
  smallest: "2\n1000000000 0.999999\n1000000000 0.999999\n"
  why: With one packet the only rounding is that of p, whose relative error is below 10^-7.
- submission: wrong_answer/expected_or.cpp
  kind: wrong idea
  smallest: "2\n1 1.000000\n1 1.000000\n"
  why: With one packet, the OR is the XOR.
