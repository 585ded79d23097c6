- submission: wrong_answer/carryless_product.cpp
  kind: wrong idea
  smallest: "1\n2 2\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/square_adds_one.cpp
  kind: wrong idea
  smallest: "1\n4 4\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/prints_signed.cpp
  kind: overflow
  smallest: "1\n1 9223372036854775808\n"
  why: No valid input has fewer than three tokens.
