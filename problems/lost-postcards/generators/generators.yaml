# Up to n = 31, a case of 600 reports meets every possible loss. At n = 2^b - 1, every non-zero weight is needed.
data:
  secret:
    data:
      - one-zero: random_reports.cpp t=1 n=1 b=1 max=0
      - every-single-bit: every_report.cpp n=1 b=1
      - every-single-number: every_report.cpp n=1 b=4
      - every-two-numbers: every_report.cpp n=2 b=2
      - one-longest: random_reports.cpp t=1 n=255 b={{max_b}} seed={seed}
      - two-bits: random_reports.cpp t=320 n=3 b=2 seed={seed}
      - three-bits: random_reports.cpp t=230 n=7 b=3 seed={seed}
      - small-only-zeros: random_reports.cpp t=60 n=8 b=5 max=0
      - small-only-largest: random_reports.cpp t=60 n=8 b={{max_b}} min=255
      - small-wide-numbers: random_reports.cpp t={{max_t}} n=4 b={{max_b}} seed={seed}
      - four-bits: random_reports.cpp t={{max_t}} n=15 b=4 seed={seed}
      - five-bits: random_reports.cpp t={{max_t}} n=31 b=5 seed={seed}
      - six-bits: random_reports.cpp t={{max_t}} n=63 b=6 seed={seed}
      - seven-bits: random_reports.cpp t={{max_t}} n=127 b=7 seed={seed}
      - six-bits-single-numbers: single_numbers.cpp n=63 b=6 value=1
      - seven-bits-single-numbers: single_numbers.cpp n=127 b=7 value=1
      - large-single-numbers: single_numbers.cpp n=255 b={{max_b}} value=128
      - large-zeros-and-ones: random_reports.cpp t={{max_t}} n=200 b={{max_b}} max=1 seed={seed}
      - large-random: random_reports.cpp t={{max_t}} n=255 b={{max_b}} seed={seed}
  invalid_input:
    data:
      second-run: {in: "read 1 1 1\n0\n"}
      no-reports: {in: "send 0 1 1\n"}
      empty-report: {in: "send 1 0 1\n\n"}
      report-too-long: {in: "send 1 4 2\n0 0 0 0\n"}
      no-boxes: {in: "send 1 1 0\n0\n"}
      too-many-boxes: {in: "send 1 1 9\n0\n"}
      number-too-large: {in: "send 1 1 2\n4\n"}
      negative-number: {in: "send 1 1 2\n-1\n"}
      missing-report: {in: "send 2 1 2\n1\n"}
  # These are outputs of the first run.
  invalid_output:
    data:
      short-bundle: {in: &two "send 2 1 1\n0\n1\n", out: "0 0 0\n1 1\n"}
      long-bundle: {in: *two, out: "0 0 0\n1 1 1 1\n"}
      number-too-large: {in: *two, out: "0 0 0\n1 1 2\n"}
      bundles-too-alike: {in: *two, out: "0 0 0\n1 0 1\n"}
      lost-on-purpose: {in: *two, out: "0 0 0\n1 1 -1\n"}
  valid_output:
    data:
      another-code: {in: *two, out: "1 0 1\n0 1 0\n"}
