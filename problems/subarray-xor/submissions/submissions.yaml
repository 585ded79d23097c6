partially_accepted/every_start.cpp:
  score: 25
  permitted: [AC, TLE]
partially_accepted/table_of_counts.cpp:
  score: 35
  permitted: [AC, RTE]
partially_accepted/vectorised_prefixes.cpp:
  score: 25
  permitted: [AC, TLE]
