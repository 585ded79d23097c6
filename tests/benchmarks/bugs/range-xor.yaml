- submission: wrong_answer/drops_first_ticket.cpp
  kind: off by one
  smallest: "1\n1 1\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/negative_remainder.cpp
  kind: wrong idea
  smallest: "1\n0 0\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/prefix_32_bit.cpp
  kind: overflow
  smallest: "1\n0 2147483648\n"
  why: No valid input has fewer than three tokens.
