wrong_answer/always_even.cpp:
  message: give the same report
wrong_answer/counts_the_calls.cpp:
  message: but the spoiled barrel is
wrong_answer/ignores_the_limit.py:
  message: but d is
# Speed is not the point of this problem, so the brute force passes.
brute_force:
  permitted: [AC]
  required: [AC]
