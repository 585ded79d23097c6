# A fast computer reaches the memory limit first.
rejected/banded_elimination.cpp:
  permitted: [AC, TLE, RTE]
  required: [TLE, RTE]
