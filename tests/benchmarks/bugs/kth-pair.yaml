- submission: wrong_answer/plays_against_self.cpp
  kind: wrong idea
  smallest: "2 1\n0 1\n"
  why: No valid input has fewer than four tokens.
- submission: wrong_answer/rank_off_by_one.cpp
  kind: off by one
  smallest: "2 1\n0 0\n"
  why: No valid input has fewer than four tokens.
