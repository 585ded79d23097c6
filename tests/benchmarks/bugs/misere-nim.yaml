- submission: wrong_answer/opposite_of_nim.cpp
  kind: wrong idea
  smallest: "1\n1\n2\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/ordinary_nim.cpp
  kind: wrong idea
  smallest: "1\n1\n1\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/flag_not_reset.cpp
  kind: state not reset
  smallest: "2\n1\n2\n1\n1\n"
  why: It is right on any one game, and two games take at least five tokens.
- submission: wrong_answer/xor_32_bit.cpp
  kind: overflow
  smallest: "1\n1\n4294967296\n"
  why: No valid input has fewer than three tokens.
