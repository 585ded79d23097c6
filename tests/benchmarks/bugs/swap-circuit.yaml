- submission: wrong_answer/exchanges_with_itself.cpp
  kind: aliasing
  smallest: "2\n1 2\n"
  why: The only input with fewer tokens has one register, for which it prints no step.
- submission: wrong_answer/inverse_permutation.cpp
  kind: wrong idea
  smallest: "3\n2 3 1\n"
  why: Every permutation of one or two registers is its own inverse.
- submission: wrong_answer/through_first_register.cpp
  kind: wrong idea
  smallest: "3\n1 3 2\n"
  why: With one or two registers, every cycle that moves holds register 1, and no exchange is wasted.
