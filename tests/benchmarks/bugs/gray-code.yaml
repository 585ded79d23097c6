- submission: wrong_answer/decodes_by_encoding.cpp
  kind: wrong idea
  smallest: "3 1\ndecode 100\n"
  why: No valid input has fewer than four tokens.
- submission: wrong_answer/shifts_for_32_bits.cpp
  kind: overflow
  smallest: "33 1\ndecode 100000000000000000000000000000000\n"
  why: No valid input has fewer than four tokens.
