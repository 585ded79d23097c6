partially_accepted/sort_all_days.py:
  score: 15
partially_accepted/sorted_neighbours.cpp:
  score: 15
partially_accepted/count_each_number.cpp:
  score: 20
partially_accepted/sample_then_count.cpp:
  score: 15
  permitted: [AC, TLE]
partially_accepted/earliest_of_all_games.cpp:
  score: 15
  permitted: [AC, TLE, RTE]
