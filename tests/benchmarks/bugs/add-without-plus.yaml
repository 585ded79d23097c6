- submission: wrong_answer/stops_at_negative.cpp
  kind: wrong idea
  smallest: "1\n0 -1\n"
  why: No valid input has fewer than three tokens.
- submission: wrong_answer/words_64_bit.cpp
  kind: overflow
  smallest: "1\n-1 1\n"
  why: No valid input has fewer than three tokens.
