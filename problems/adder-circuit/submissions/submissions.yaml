partially_accepted:
  permitted: [AC, WA]
  message: more than
partially_accepted/bit_by_bit.cpp:
  score: 15
partially_accepted/ripple.cpp:
  score: 35
partially_accepted/two_levels.cpp:
  score: 70
wrong_answer/five_levels.cpp:
  score: 0
  message: a carry chain of length 33 from bit 0
wrong_answer/levels_rounded_down.cpp:
  score: 0
wrong_answer/ripple_one_round_short.cpp:
  score: 0
  message: a carry chain of length 63 from bit 0
wrong_answer/one_rare_pair.cpp:
  score: 0
  message: a = 0x9e3779b97f4a7c15 and b = 0x6a09e667f3bcc908
