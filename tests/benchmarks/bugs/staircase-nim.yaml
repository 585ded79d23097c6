- submission: wrong_answer/only_moves_of_nim.cpp
  kind: wrong idea
  smallest: "1\n3\n0 1 1\n"
  why: Fewer tokens hold one game of at most two steps, whose only odd step must be emptied and never filled.
- submission: wrong_answer/never_empties_a_step.cpp
  kind: off by one
  smallest: "1\n3\n0 1 1\n"
  why: Fewer tokens hold one game of at most two steps, whose only odd step must be emptied and never filled.
- submission: wrong_answer/odd_indices.cpp
  kind: off by one
  smallest: "1\n1\n1\n"
  why: No valid input has fewer than three tokens.
