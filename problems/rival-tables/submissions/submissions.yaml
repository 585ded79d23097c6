partially_accepted/only_the_sizes.py:
  score: 20
  permitted: [AC, WA]
partially_accepted/pruned_search.cpp:
  score: 25
  permitted: [AC, TLE]
partially_accepted/tests_every_mask.cpp:
  score: 25
  permitted: [AC, TLE]
