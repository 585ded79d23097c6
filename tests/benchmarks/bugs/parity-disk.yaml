- submission: wrong_answer/drops_leading_zeros.cpp
  kind: wrong idea
  smallest: "2 1\n00\n?\n"
  why: No valid input has fewer than four tokens.
- submission: wrong_answer/signed_bytes.cpp
  kind: overflow
  smallest: "2 1\n80\n?\n"
  why: No valid input has fewer than four tokens.
- submission: wrong_answer/stops_at_lost_disk.cpp
  kind: wrong idea
  smallest: "2 1\n?\n01\n"
  why: No valid input has fewer than four tokens.
