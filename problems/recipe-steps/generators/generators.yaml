solution: /submissions/accepted/ready_steps_first.cpp
data:
  secret:
    data:
      - one-step: {in: "1 0\n1\n"}
      - no-rules: {in: "3 0\n4 9 2\n"}
      - repeated-rule: {in: "2 3\n1 1\n2 1 3\n2 1 8\n2 1 0\n"}
      - long-step-starts-first: {in: "3 1\n1 100 1\n1 3 0\n"}
      - circle-of-two: circle_with_tails.cpp n=2 k=2 first=after
      - circle-apart-from-step-one: {in: "5 4\n1 1 1 1 1\n1 2 0\n3 5 0\n5 4 0\n4 3 0\n"}
      - tiny-diamonds: hidden_order.cpp n=7 m=12 max=9 seed={seed}
      - tiny-tail-before: circle_with_tails.cpp n=9 k=3 first=before seed={seed}
      - tiny-tail-after: circle_with_tails.cpp n=10 k=4 first=after seed={seed}
      - small-whole-circle: circle_with_tails.cpp n=30 k=30 first=after seed={seed}
      - small-many-circles: hidden_order.cpp n=30 m=90 back=20 max=99 seed={seed}
      - small-longest-times: hidden_order.cpp n=100 m=99 chain=99 min={{max_minutes}} max={{max_minutes}} seed={seed}
      - medium-very-many-routes: hidden_order.cpp n=300 m=2000 reach=4 max=1000 seed={seed}
      - medium-one-rule-back: hidden_order.cpp n=500 m=2000 chain=499 back=1 reach=20 max=1000 seed={seed}
      - large-random: hidden_order.cpp n=20000 m=40000 max={{max_minutes}} seed={seed}
      - largest-circle: circle_with_tails.cpp n={{max_n}} k=170000 first=after seed={seed}
      - largest-chain-with-shortcuts: hidden_order.cpp n={{max_n}} m={{max_m}} chain=169999 max=9 seed={seed}
  invalid_input:
    data:
      no-steps: {in: "0 0\n\n"}
      too-many-steps: {in: "200001 0\n"}
      too-many-rules: {in: "2 200001\n"}
      instant-step: {in: "1 0\n0\n"}
      step-too-long: {in: "1 0\n1000000001\n"}
      waits-for-itself: {in: "2 1\n1 1\n2 2 0\n"}
      step-zero: {in: "2 1\n1 1\n0 1 0\n"}
      unknown-step: {in: "2 1\n1 1\n1 3 0\n"}
      negative-wait: {in: "2 1\n1 1\n1 2 -1\n"}
      wait-too-long: {in: "2 1\n1 1\n1 2 1000000001\n"}
      missing-rule: {in: "2 2\n1 1\n1 2 0\n"}
  invalid_output:
    data:
      not-the-earliest: {in: &plan "3 1\n2 3 1\n1 2 4\n", ans: &times "YES\n9\n0 6 0\n", out: "YES\n10\n0 7 0\n"}
      claims-too-early: {in: *plan, ans: *times, out: "YES\n8\n0 6 0\n"}
      breaks-a-rule: {in: *plan, ans: *times, out: "YES\n9\n0 5 0\n"}
      free-step-ends-late: {in: *plan, ans: *times, out: "YES\n9\n0 6 9\n"}
      negative-start: {in: *plan, ans: *times, out: "YES\n9\n-1 6 0\n"}
      start-overflows: {in: *plan, ans: *times, out: "YES\n9\n9223372036854775807 6 0\n"}
      invents-a-circle: {in: *plan, ans: *times, out: "NO\n2\n1 2\n"}
      misses-the-circle: {in: &ring "4 4\n1 1 1 1\n1 2 0\n2 3 0\n3 1 0\n2 1 0\n", ans: &circle "NO\n3\n1 2 3\n", out: "YES\n3\n0 1 2 0\n"}
      circle-backwards: {in: *ring, ans: *circle, out: "NO\n3\n3 2 1\n"}
      circle-not-closed: {in: *ring, ans: *circle, out: "NO\n2\n2 3\n"}
      circle-twice: {in: *ring, ans: *circle, out: "NO\n4\n1 2 1 2\n"}
      empty-circle: {in: *ring, ans: *circle, out: "NO\n0\n"}
      extra-step: {in: *ring, ans: *circle, out: "NO\n3\n1 2 3 1\n"}
  valid_output:
    data:
      free-step-starts-later: {in: *plan, ans: *times, out: "YES\n9\n0 6 8\n"}
      circle-from-another-step: {in: *ring, ans: *circle, out: "NO\n3\n3 1 2\n"}
      another-circle: {in: *ring, ans: *circle, out: "no\n2\n2 1\n"}
