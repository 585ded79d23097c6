wrong_answer/last_bit_not_fixed.cpp:
  message: bit 511 flipped
