- submission: wrong_answer/assumes_sorted.cpp
  kind: wrong idea
  smallest: "2\n2 1\n1\n1\n1\n"
  why: One scoop is always sorted, and two scoops take at least six tokens.
- submission: wrong_answer/wins_and_losses.cpp
  kind: wrong idea
  smallest: "2\n1 2\n1\n2\n1 2\n"
  why: It is right on one jar, and with one scoop, where every Grundy number is 0 or 1. Two of each take seven tokens.
- submission: wrong_answer/remainder_rule.cpp
  kind: wrong idea
  smallest: "1\n2\n1\n1\n1\n"
  why: No valid input has fewer than five tokens.
