partially_accepted/from_the_definition.py:
  score: 15
partially_accepted/digit_by_digit.cpp:
  score: 20
partially_accepted/bit_by_bit.cpp:
  permitted: [AC, TLE]
  score: 65
wrong_answer/bytes_as_digits.cpp:
  score: 35
