wrong_answer/exchanges_with_itself.cpp:
  message: ends with 0
wrong_answer/through_first_register.cpp:
  message: the number of steps
