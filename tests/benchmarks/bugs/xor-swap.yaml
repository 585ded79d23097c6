- submission: wrong_answer/temporary_32_bit.cpp
  kind: overflow
  smallest: "1 1\n2147483648\n1 1\n"
  why: No valid input has fewer than five tokens.
- submission: wrong_answer/zeroes_same_register.cpp
  kind: aliasing
  smallest: "1 1\n1\n1 1\n"
  why: No valid input has fewer than five tokens.
