partially_accepted:
  permitted: [AC, WA]
  message: more than
partially_accepted/three_questions_each.cpp:
  score: 20
partially_accepted/two_questions_each.cpp:
  score: 50
wrong_answer/repeats_a_position.cpp:
  message: named twice
