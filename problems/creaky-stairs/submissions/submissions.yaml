brute_force/every_climb.cpp:
  score: 30
partially_accepted/ignores_the_creaks.py:
  score: 30
  permitted: [AC, WA]
partially_accepted/never_reduces.cpp:
  score: 30
  permitted: [AC, WA]
wrong_answer/avoids_every_creak.py:
  score: 30
wrong_answer/only_neighbours_wake.py:
  score: 30
wrong_answer/sum_in_32_bits.cpp:
  score: 30
