partially_accepted/every_subset.cpp:
  score: 15
  permitted: [AC, RTE]
partially_accepted/shortest_first.cpp:
  score: 20
  permitted: [AC, WA]
partially_accepted/table_of_totals.cpp:
  score: 65
  permitted: [AC, TLE]
partially_accepted/sorted_array.cpp:
  score: 65
  permitted: [AC, TLE]
