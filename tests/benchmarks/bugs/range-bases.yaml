- submission: wrong_answer/keeps_the_oldest.cpp
  kind: duplicates
  smallest: "2 1\n1 1\n2 2 0\n"
  why: Fewer tokens mean one station, and then no two numbers meet in a slot.
- submission: wrong_answer/place_not_carried.cpp
  kind: wrong idea
  smallest: "2 1\n3 2\n2 2 0\n"
  why: Fewer tokens mean one station, and then nothing is pushed out of a slot.
- submission: wrong_answer/skips_first_station.cpp
  kind: off by one
  smallest: "1 1\n1\n1 1 0\n"
  why: No valid input has fewer than six tokens.
