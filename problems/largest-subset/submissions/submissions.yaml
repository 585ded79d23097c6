partially_accepted/every_subset.cpp:
  score: 20
  permitted: [AC, RTE]
partially_accepted/table_of_scores.cpp:
  score: 30
  permitted: [AC, RTE]
