partially_accepted/bitset_loops.cpp:
  score: 20
  permitted: [AC, TLE]
partially_accepted/loop_over_each_range.cpp:
  score: 20
  permitted: [AC, TLE]
partially_accepted/prefix_bit_counts.cpp:
  score: 35
  permitted: [AC, WA]
partially_accepted/vectorised_loops.cpp:
  score: 20
  permitted: [AC, TLE]
