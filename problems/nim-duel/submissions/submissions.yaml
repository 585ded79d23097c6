wrong_answer/always_starts.cpp:
  message: the champion wins
wrong_answer/keeps_the_total_even.cpp:
  message: the champion wins
wrong_answer/largest_pile.cpp:
  message: the number of stones taken
