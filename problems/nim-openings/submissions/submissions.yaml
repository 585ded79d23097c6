partially_accepted/every_opening.py:
  score: 10
partially_accepted/repeated_squaring.cpp:
  permitted: [AC, TLE]
  score: 55
brute_force/bowl_by_bowl.cpp:
  score: 30
partially_accepted/transform_by_definition.cpp:
  permitted: [AC, TLE]
  score: 55
