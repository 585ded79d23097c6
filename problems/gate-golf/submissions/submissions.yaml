partially_accepted/each_row_alone.py:
  score: 12
  permitted: [AC]
wrong_answer/overlapping_rows.py:
  message: no wire carries row
wrong_answer/rows_32_bit.cpp:
  message: no wire carries row
