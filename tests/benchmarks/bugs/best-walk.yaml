- submission: wrong_answer/counter_32_bit.cpp
  kind: overflow
  smallest: "1 1\n1 1 4294967296\n"
  why: Fewer tokens mean no bridges, and so no number to cut short.
- submission: wrong_answer/one_bridge_a_pair.cpp
  kind: duplicates
  smallest: "1 2\n1 1 1\n1 1 0\n"
  why: Fewer tokens mean at most one bridge, which nothing replaces.
- submission: wrong_answer/path_added_last.cpp
  kind: wrong idea
  smallest: "2 2\n1 2 1\n1 1 1\n"
  why: It needs both a path and a cycle that are not 0, and one bridge can be only one of them.
- submission: wrong_answer/unreachable_cycles.cpp
  kind: wrong idea
  smallest: "3 2\n1 3 0\n2 2 1\n"
  why: An island out of reach means n > 1, so it needs one bridge to reach island n and another for the cycle.
