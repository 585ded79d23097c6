- submission: wrong_answer/xors_the_sum.cpp
  kind: wrong idea
  smallest: "2 2\n0 0\n1 1 2 1\n2 1 2\n"
  why: It is right without a flip, and right for one lamp. Two lamps, a flip and a reading take 11 tokens.
- submission: wrong_answer/overwrites_pending_mask.cpp
  kind: wrong idea
  smallest: "2 3\n0 0\n1 1 2 1\n1 1 2 0\n2 1 1\n"
  why: >-
    A mask is lost only when a second flip reaches a node that has children. Two lamps, two flips and a reading take 15
    tokens.
