solution: /submissions/accepted/carry_and_refill.cpp
data:
  secret:
    data:
      - one-worker: every_roster.cpp workers=1
      - only-the-last-worker: every_roster.cpp workers=1 first=59
      - every-three-workers: every_roster.cpp workers=3
      - tiny-all-available: lowest_run.cpp t=20 workers=6 percent=100 skip=5 run=3 seed={seed}
      - small-random: lowest_run.cpp t=50 workers=12 percent=60 skip=6 run=4 seed={seed}
      - every-seven-workers: every_roster.cpp workers=7
      - every-around-worker-32: every_roster.cpp workers=5 first=30
      - every-highest-workers: every_roster.cpp workers=5 first=55
      - few-available: lowest_run.cpp t=500 workers={{workers}} percent=10 skip=5 run=5 seed={seed}
      - all-available-near: lowest_run.cpp t=300 workers={{workers}} percent=100 skip=3 run=3 seed={seed}
      - extreme-rosters:
          in: |
            6
            1152921504606846975 1152921504606846975
            1152921504606846975 576460752303423488
            1152921504606846975 288230376151711744
            1152921504606846975 576460752303423487
            1152921504606846975 1152921504606846974
            576460752303423489 1
      - all-available-far: lowest_run.cpp t=1000 workers={{workers}} percent=100 skip=59 run=40 seed={seed}
      - most-questions: lowest_run.cpp t={{max_t}} workers={{workers}} percent=80 skip=45 run=25 seed={seed}
  invalid_input:
    data:
      no-questions: {in: "0\n"}
      too-many-questions: {in: "5001\n"}
      empty-roster: {in: "1\n5 0\n"}
      nobody-available: {in: "1\n0 1\n"}
      worker-not-available: {in: "1\n5 2\n"}
      worker-60: {in: "1\n1152921504606846976 1152921504606846976\n"}
      missing-question: {in: "2\n5 1\n"}
