brute_force/every_set.cpp:
  score: 20
partially_accepted/table_by_weight.cpp:
  score: 40
  permitted: [AC, WA]
partially_accepted/branch_and_bound.cpp:
  score: 20
  permitted: [AC, TLE]
wrong_answer/best_ratio_first.py:
  score: 0
wrong_answer/most_joy_on_the_back.py:
  score: 0
wrong_answer/random_greedy_orders.cpp:
  score: 20
