- submission: wrong_answer/skips_sign_bit.cpp
  kind: off by one
  smallest: "1\n-1\n"
  why: No valid input has fewer than two tokens.
- submission: wrong_answer/sums_32_bit.cpp
  kind: overflow
  smallest: "1\n1073741824\n"
  why: No valid input has fewer than two tokens.
- submission: wrong_answer/xor_of_all.cpp
  kind: wrong idea
  smallest: "4\n0 1 1 1\n"
  why: The only shorter inputs have one value, which is its own XOR.
