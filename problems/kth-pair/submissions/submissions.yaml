partially_accepted/sort_all_days.py:
  score: 15
partially_accepted/sorted_neighbours.cpp:
  score: 15
partially_accepted/count_each_number.cpp:
  score: 20
