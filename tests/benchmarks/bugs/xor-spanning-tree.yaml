- submission: wrong_answer/skips_lowest_bit.cpp
  kind: off by one
  smallest: "2\n0 1\n"
  why: Two tokens allow only one mast, for which it rightly prints 0.
- submission: wrong_answer/sorted_chain.cpp
  kind: wrong idea
  smallest: "3\n0 1 2\n"
  why: Fewer than four tokens allow at most two masts, whose only spanning tree is the chain.
- submission: wrong_answer/total_32_bit.cpp
  kind: overflow
  smallest: "3\n0 2147483647 2147483649\n"
  why: Fewer than four tokens allow at most one link, whose cost fits in 32 bits.
