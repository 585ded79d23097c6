- submission: wrong_answer/assumes_order.cpp
  kind: wrong idea
  smallest: "2\n1 2\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/compares_with_one.cpp
  kind: wrong idea
  smallest: "2\n1 3\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/mask_32_bit.cpp
  kind: overflow
  smallest: "2\n1 4294967297\n"
  why: No valid input has fewer than three tokens.
