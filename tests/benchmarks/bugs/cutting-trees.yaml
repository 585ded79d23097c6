- submission: wrong_answer/adds_one_after_the_xor.cpp
  kind: wrong idea
  smallest: "3\n1 2\n1 3\n"
  why: It is right unless a joint has two children. Three joints take five tokens.
- submission: wrong_answer/xor_of_leaf_depths.cpp
  kind: wrong idea
  smallest: "4\n1 2\n2 3\n2 4\n"
  why: It is right unless a joint other than the root has two children. Four joints take seven tokens.
- submission: wrong_answer/lower_end_first.cpp
  kind: wrong idea
  smallest: "2\n2 1\n"
  why: One joint has no branch to turn round. Two joints take three tokens.
