solution: /submissions/accepted/merge_equal_sets.cpp
data:
  secret:
    data:
      - one-empty-day: rare_permissions.cpp n=1 m=1 common=0 rare=0 ends=plain
      - one-full-day: rare_permissions.cpp n=1 m={{max_m}} common=0 rare=0 ends=full
      - one-day-two-permissions: {in: "1 6\n33\n"}
      - two-days-three-permissions: {in: "2 6\n2 33\n"}
      - tiny-one-permission: rare_permissions.cpp n=10 m=1 common=1 rare=0 ends=plain seed={seed}
      - tiny-random: rare_permissions.cpp n=8 m=4 common=4 rare=0 ends=plain seed={seed}
      - tiny-turns: taking_turns.cpp n=9 m=4 seed={seed}
      - small-each-once: taking_turns.cpp n={{max_m}} m={{max_m}} seed={seed}
      - small-some-unused: rare_permissions.cpp n=50 m={{max_m}} common=2 rare=6 ends=plain seed={seed}
      - small-mostly-empty: rare_permissions.cpp n=300 m={{max_m}} common=0 rare=100 ends=plain seed={seed}
      - medium-random: rare_permissions.cpp n=3000 m={{max_m}} common={{max_m}} rare=0 ends=plain seed={seed}
      - medium-turns: taking_turns.cpp n=3000 m=17 seed={seed}
      - medium-rare: rare_permissions.cpp n=5000 m={{max_m}} common=5 rare=40 ends=plain seed={seed}
      - large-nothing-given: rare_permissions.cpp n=100000 m=3 common=0 rare=0 ends=plain
      - large-rare: rare_permissions.cpp n=150000 m={{max_m}} common=2 rare=60 ends=plain seed={seed}
      - largest-rare: rare_permissions.cpp n={{max_n}} m={{max_m}} common=3 rare=10 ends=full seed={seed}
      - largest-turns: taking_turns.cpp n={{max_n}} m={{max_m}} seed={seed}
  invalid_input:
    data:
      no-days: {in: "0 3\n\n"}
      too-many-days: {in: "1000001 3\n"}
      no-permissions: {in: "1 0\n0\n"}
      too-many-permissions: {in: "1 21\n0\n"}
      negative-set: {in: "2 3\n1 -1\n"}
      unknown-permission: {in: "2 3\n1 8\n"}
      missing-day: {in: "2 3\n1\n"}
      extra-day: {in: "1 3\n1 2\n"}
