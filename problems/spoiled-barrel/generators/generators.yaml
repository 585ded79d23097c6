solution: /submissions/accepted/parity_of_the_limit.cpp
data:
  secret:
    data:
      - one-barrel: filled_cellar.cpp k={{min_k}} d=1 percent=0
      - one-barrel-many-jars: filled_cellar.cpp k={{max_k}} d={{max_k}} percent=0
      - two-jars-one-spoonful: filled_cellar.cpp k=2 d=1 percent=100
      - tiny-even-limit: filled_cellar.cpp k=3 d=2 percent=100
      - tiny-no-limit: filled_cellar.cpp k=3 d=3 percent=100
      - tiny-spare-sets: filled_cellar.cpp k=4 d=2 percent=75
      - small-odd-limit: filled_cellar.cpp k=5 d=3 percent=100
      - small-even-limit: filled_cellar.cpp k=6 d=4 percent=100
      - small-one-spoonful: filled_cellar.cpp k={{max_k}} d=1 percent=100
      - small-two-spoonfuls: filled_cellar.cpp k={{max_k}} d=2 percent=100
      - medium-half-full: filled_cellar.cpp k=9 d=5 percent=50
      - medium-nearly-no-limit: filled_cellar.cpp k=9 d=7 percent=100
      - medium-three-spoonfuls: filled_cellar.cpp k=11 d=3 percent=100
      - large-odd-limit: filled_cellar.cpp k={{max_k}} d=5 percent=100
      - large-even-limit: filled_cellar.cpp k={{max_k}} d=6 percent=100
      - large-no-limit: filled_cellar.cpp k={{max_k}} d={{max_k}} percent=100
  invalid_input:
    data:
      no-barrels: {in: "0 2 1\n"}
      one-jar: {in: "1 1 1\n"}
      too-many-jars: {in: "1 13 1\n"}
      no-spoonfuls: {in: "1 2 0\n"}
      more-spoonfuls-than-jars: {in: "1 2 3\n"}
      no-plan: {in: "4 3 1\n"}
      too-many-barrels: {in: "2049 12 12\n"}
  # A submission can print these by itself, in place of the grader.
  invalid_output:
    data:
      magic-word:
        in: &two "2 2 2\n"
        ans: &right "2\n0 3\n0 -1 0\n3 -1 1\n0 0 0\n2 0 1\n0 1 0\n1 1 1\n"
        out: "OK\n"
      plan-alone: {in: *two, ans: *right, out: "2\n0 3\n"}
      short-plan: {in: *two, ans: *right, out: "1\n0\n0 -1 0\n0 0 0\n0 1 0\n"}
      unknown-jar: {in: *two, ans: *right, out: "2\n0 5\n0 -1 0\n5 -1 1\n0 0 0\n4 0 1\n0 1 0\n5 1 1\n"}
      one-report-two-answers: {in: *two, ans: *right, out: "2\n0 1\n0 -1 0\n1 -1 1\n0 0 0\n0 0 1\n0 1 0\n1 1 1\n"}
      shared-report: {in: *two, ans: *right, out: "2\n0 1\n0 -1 0\n1 -1 1\n0 0 0\n0 1 0\n1 1 1\n"}
      wrong-barrel: {in: *two, ans: *right, out: "2\n0 3\n0 -1 0\n3 -1 1\n0 0 0\n2 0 1\n0 1 0\n1 1 0\n"}
      report-left-out: {in: *two, ans: *right, out: "2\n0 3\n0 -1 0\n3 -1 1\n0 0 0\n0 1 0\n1 1 1\n"}
      too-many-spoonfuls:
        in: "2 2 1\n"
        ans: "2\n1 2\n1 -1 0\n2 -1 1\n0 0 0\n2 0 1\n0 1 1\n1 1 0\n"
        out: *right
  valid_output:
    data:
      another-plan: {in: *two, ans: *right, out: "2\n2 1\n1 -1 1\n2 -1 0\n0 0 1\n2 0 0\n0 1 0\n1 1 1\n"}
