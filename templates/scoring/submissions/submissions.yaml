time_limit_exceeded/every_value.cpp:
  score: 30
