wrong_answer/any_bowls.cpp:
  message: your move reaches into
wrong_answer/plain_nim.cpp:
  message: the other robot can force a win
