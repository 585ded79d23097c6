partially_accepted/every_streak.cpp:
  score: 15
  permitted: [AC, TLE, RTE]
partially_accepted/one_pass_per_question.cpp:
  score: 40
  permitted: [AC, TLE]
partially_accepted/split_at_the_middle.cpp:
  score: 25
  permitted: [AC, WA]
