brute_force/all_pairs.cpp:
  score: 20
partially_accepted/cheapest_route_first.cpp:
  score: 20
  permitted: [AC, WA]
partially_accepted/each_ferry_in_turn.cpp:
  score: 45
  permitted: [AC, TLE]
partially_accepted/no_stale_check.cpp:
  score: 40
  permitted: [AC, TLE]
partially_accepted/spfa_small_first.cpp:
  score: 40
  permitted: [AC, TLE]
wrong_answer/one_price_for_each_island.cpp:
  score: 25
wrong_answer/prices_32_bit.cpp:
  score: 0
