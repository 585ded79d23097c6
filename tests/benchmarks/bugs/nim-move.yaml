- submission: wrong_answer/largest_pile.cpp
  kind: wrong idea
  smallest: "1\n3\n1 2 2\n"
  why: Fewer tokens hold one game of one or two piles, where the largest pile has the winning move if any does.
- submission: wrong_answer/prints_what_stays.cpp
  kind: wrong idea
  smallest: "1\n1\n1\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/amount_32_bit.cpp
  kind: overflow
  smallest: "1\n1\n2147483648\n"
  why: No valid input has fewer than three tokens.
