- submission: wrong_answer/always_takes_the_largest.cpp
  kind: wrong idea
  smallest: "1\n3\n1 2 3\n"
  why: Fewer than five tokens allow only one fleet of two ships, whose only pair includes the largest.
- submission: wrong_answer/misses_highest_bit.cpp
  kind: off by one
  smallest: "1\n2\n0 2147483648\n"
  why: No valid input has fewer than four tokens.
- submission: wrong_answer/trie_not_reset.cpp
  kind: state not reset
  smallest: "2\n2\n0 0\n2\n1 1\n"
  why: The first fleet is always right, and two fleets take at least seven tokens.
