- submission: wrong_answer/absent_id.cpp
  kind: duplicates
  smallest: "2\n1 1\n1\n"
  why: No valid input has fewer than four tokens.
- submission: wrong_answer/sort_misses_last.cpp
  kind: off by one
  smallest: "2\n0 1\n0\n"
  why: No valid input has fewer than four tokens.
- submission: wrong_answer/sums_in_doubles.cpp
  kind: overflow
  smallest: "2\n0 9007199254740993\n0\n"
  why: No valid input has fewer than four tokens.
