wrong_answer/last_bit_not_mended.cpp:
  message: bit 511 flipped
