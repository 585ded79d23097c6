- submission: wrong_answer/no_empty_prefix.cpp
  kind: off by one
  smallest: "1 0\n0\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/counts_empty_stretches.cpp
  kind: off by one
  smallest: "1 0\n0\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/set_of_prefixes.cpp
  kind: duplicates
  smallest: "2 0\n0 0\n"
  why: With one value, the only earlier prefix is the empty one, so none is repeated.
