- submission: wrong_answer/chase_only.cpp
  kind: wrong idea
  smallest: "1 1\n1\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/ignores_contradiction.cpp
  kind: wrong idea
  smallest: "1 2\n01\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/needs_every_pivot.cpp
  kind: wrong idea
  smallest: "1 2\n00\n"
  why: No valid input has fewer than three tokens.
