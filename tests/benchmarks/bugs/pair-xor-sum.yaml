- submission: wrong_answer/reduces_the_addresses.cpp
  kind: wrong idea
  smallest: "2\n1 1000000007\n"
  why: One machine has no pairs, and the solution prints 0 for it.
- submission: wrong_answer/product_overflows.cpp
  kind: overflow
  smallest: "12\n0 0 0 0 0 0 576460752303423488 576460752303423488 576460752303423488 576460752303423488\
    \ 576460752303423488 576460752303423488\n"
  why: Eleven machines have at most 5 * 6 = 30 pairs that differ in a bit, and 30 * 2^59 is below 2^64.
