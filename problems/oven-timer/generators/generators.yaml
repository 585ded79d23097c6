solution: /submissions/accepted/minutes_since_midnight.cpp
data:
  secret:
    data:
      - one-minute: {in: "23:59\n1\n1"}
      - ready-at-midnight: {in: "00:00\n1\n1"}
      - starts-at-midnight: {in: "00:01\n1\n1"}
      - borrows-an-hour: {in: "10:00\n1\n1"}
      - looks-like-octal: {in: "08:09\n2\n30 31"}
      - exactly-one-day: {in: "12:34\n2\n1000 440"}
      - midnight-to-midnight: {in: "00:00\n2\n1440 1440"}
      - starts-at-ten-past-ten: random_steps.cpp n=3 max=100 start=610 seed={seed}
      - starts-at-nine-past-nine: random_steps.cpp n=4 max=900 start=549 seed={seed}
      - small-random: {generate: "random_steps.cpp n=6 max=600 seed={seed}", count: 2}
      - many-short-steps: random_steps.cpp n={{max_n}} max=3 seed={seed}
      - large-starts-at-midnight: random_steps.cpp n=99 max={{max_minutes}} start=0 seed={seed}
      - large-starts-before-midnight: random_steps.cpp n=98 max={{max_minutes}} start=1439 seed={seed}
      - large-random: random_steps.cpp n={{max_n}} max={{max_minutes}} seed={seed}
      - longest-program: random_steps.cpp n={{max_n}} min={{max_minutes}} max={{max_minutes}} start=800
  invalid_input:
    data:
      hour-24: {in: "24:00\n1\n5\n"}
      minute-60: {in: "10:60\n1\n5\n"}
      one-digit-hour: {in: "7:00\n1\n5\n"}
      no-colon: {in: "07000\n1\n5\n"}
      two-colons: {in: "07:0:\n1\n5\n"}
      no-steps: {in: "07:00\n0\n\n"}
      too-many-steps: {in: "07:00\n101\n"}
      empty-step: {in: "07:00\n1\n0\n"}
      step-too-long: {in: "07:00\n1\n10001\n"}
      missing-step: {in: "07:00\n2\n5\n"}
