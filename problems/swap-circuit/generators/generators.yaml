solution: /submissions/accepted/follow_cycles.cpp
data:
  secret:
    data:
      - one-register: random_permutation.cpp n=1
      - two-in-place: equal_cycles.cpp n=2 length=1 order=rising
      - three-rising: equal_cycles.cpp n=3 length=3 order=rising
      - three-falling: equal_cycles.cpp n=3 length=3 order=falling
      - three-first-in-place: equal_cycles.cpp n=3 length=2 order=falling
      - four-in-pairs: equal_cycles.cpp n=4 length=2 order=random seed={seed}
      - four-in-one-cycle: equal_cycles.cpp n=4 length=4 order=random seed={seed}
      - tiny-random: random_permutation.cpp n=8 seed={seed}
      - small-triples: equal_cycles.cpp n=31 length=3 order=random seed={seed}
      - small-random: random_permutation.cpp n=65 seed={seed}
      - medium-two-cycles: equal_cycles.cpp n=600 length=300 order=random seed={seed}
      - medium-random: random_permutation.cpp n=1000 seed={seed}
      - large-in-place: equal_cycles.cpp n={{max_n}} length=1 order=rising
      - large-pairs: equal_cycles.cpp n={{max_n}} length=2 order=random seed={seed}
      - large-rotation: equal_cycles.cpp n={{max_n}} length={{max_n}} order=falling
      - large-one-cycle: equal_cycles.cpp n={{max_n}} length={{max_n}} order=random seed={seed}
      - large-random: random_permutation.cpp n={{max_n}} seed={seed}
  invalid_input:
    data:
      no-registers: {in: "0\n\n"}
      register-zero: {in: "2\n0 1\n"}
      register-past-the-end: {in: "2\n1 3\n"}
      repeated-register: {in: "3\n2 1 2\n"}
      too-few-values: {in: "3\n2 1\n"}
      too-many-values: {in: "2\n2 1 3\n"}
  invalid_output:
    data:
      inverse: {in: &rotation "3\n2 3 1\n", ans: &six "6\n1 2\n2 1\n1 2\n2 3\n3 2\n2 3\n",
                out: "6\n2 3\n3 2\n2 3\n1 2\n2 1\n1 2\n"}
      one-word-too-many-in-a-register: {in: *rotation, ans: *six, out: "5\n1 2\n2 1\n1 2\n2 3\n3 2\n"}
      right-but-too-long: {in: &pair "2\n2 1\n", ans: &three "3\n1 2\n2 1\n1 2\n", out: "5\n1 2\n1 2\n1 2\n2 1\n1 2\n"}
      fewer-steps-than-said: {in: *pair, ans: *three, out: "3\n1 2\n2 1\n"}
      more-steps-than-said: {in: *pair, ans: *three, out: "3\n1 2\n2 1\n1 2\n1 2\n"}
      negative-count: {in: *pair, ans: *three, out: "-1\n"}
      huge-count: {in: *pair, ans: *three, out: "18446744073709551619\n1 2\n2 1\n1 2\n"}
      counted-from-zero: {in: *pair, ans: *three, out: "3\n0 1\n1 0\n0 1\n"}
      register-past-the-end: {in: *pair, ans: *three, out: "3\n1 3\n3 1\n1 3\n"}
      register-cleared: {in: "2\n1 2\n", ans: "0\n", out: "1\n2 2\n"}
  valid_output:
    data:
      other-register-first: {in: *pair, ans: *three, out: "3\n2 1\n1 2\n2 1\n"}
      steps-that-cancel: {in: "2\n1 2\n", ans: "0\n", out: "2\n1 2\n1 2\n"}
      not-made-of-exchanges: {in: *rotation, ans: *six, out: "6\n1 2\n1 3\n2 1\n3 2\n1 2\n2 3\n"}
