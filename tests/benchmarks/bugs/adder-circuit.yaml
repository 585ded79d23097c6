- submission: wrong_answer/five_levels.cpp
  kind: wrong idea
  smallest: "34 32\n"
  why: Every valid input has two tokens.
- submission: wrong_answer/levels_rounded_down.cpp
  kind: off by one
  smallest: "6 32\n"
  why: Every valid input has two tokens.
- submission: wrong_answer/ripple_one_round_short.cpp
  kind: off by one
  smallest: "2 32\n"
  why: Every valid input has two tokens.
- submission: wrong_answer/one_rare_pair.cpp
  kind: wrong idea
  smallest: "1 32\n"
  why: Every valid input has two tokens.
