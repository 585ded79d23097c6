- submission: wrong_answer/basis_32_bit.cpp
  kind: overflow
  smallest: "1\n4294967296\n"
  why: No valid input has fewer than two tokens.
- submission: wrong_answer/greedy_on_cards.cpp
  kind: wrong idea
  smallest: "3\n6 4 3\n"
  why: Of two cards it takes the larger and then tries both, and the smaller alone is never better.
- submission: wrong_answer/whole_basis.cpp
  kind: wrong idea
  smallest: "2\n3 1\n"
  why: With one card the whole basis is that card, which is the answer.
