- submission: wrong_answer/one_row_too_far.cpp
  kind: off by one
  smallest: "2\n0 1\n"
  why: Place 0 stays in every row, so the solution is right for one stone.
- submission: wrong_answer/only_the_ends.cpp
  kind: wrong idea
  smallest: "4\n0 0 1 0\n"
  why: With up to three stones, exactly the ends stay.
- submission: wrong_answer/binomials_modulo_a_prime.cpp
  kind: overflow
  smallest: "34\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
  why: With up to 33 stones the largest coefficient is C(32, 16) = 601080390, which the prime leaves unchanged.
