- submission: wrong_answer/sort_misses_last.cpp
  kind: off by one
  smallest: "3\n0 0 1\n"
  why: The only shorter inputs have one value, which it prints.
- submission: wrong_answer/xor_32_bit.cpp
  kind: overflow
  smallest: "1\n4294967296\n"
  why: No valid input has fewer than two tokens.
