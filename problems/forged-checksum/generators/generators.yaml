solution: /submissions/accepted/basis_with_masks.cpp
data:
  secret:
    data:
      - one-bit: random_files.cpp t=12 n=1 marked=1 w=1 key=random seed={seed}
      - no-marks: random_files.cpp t=20 n=5 marked=0 w=2 key=random seed={seed}
      - extreme-targets: {in: "2\n2 60 1152921504606846976 0\n11\nYY\n2 60 2305843009213693951 1152921504606846975\n01\nYY"}
      - tiny-one-bit-checksum: random_files.cpp t=40 n=4 marked=2 w=1 key=random seed={seed}
      - tiny-random: random_files.cpp t=100 n=8 marked=4 w=3 key=random seed={seed}
      - tiny-smallest-key: random_files.cpp t=60 n=7 marked=5 w=4 key=smallest seed={seed}
      - small-rotating-key: random_files.cpp t=100 n=30 marked=12 w=6 key=rotating seed={seed}
      - small-all-marked: random_files.cpp t=20 n=61 marked=61 w={{max_w}} key=random seed={seed}
      - small-largest-key: random_files.cpp t=20 n=200 marked=190 w={{max_w}} key=largest seed={seed}
      - medium-32-bits: random_files.cpp t=100 n=100 marked=33 w=32 key=random seed={seed}
      - medium-first-bit-needed: one_needed_bit.cpp t=5 n=2000 w=45 at=0 marked=yes seed={seed}
      - medium-last-bit-needed: one_needed_bit.cpp t=5 n=2000 w=59 at=100 marked=yes seed={seed}
      - large-many-files: random_files.cpp t={{max_t}} n=200 marked=61 w={{max_w}} key=random seed={seed}
      - large-few-marks: random_files.cpp t=1 n={{max_total}} marked=70 w={{max_w}} key=random seed={seed}
      - large-all-marked: random_files.cpp t=1 n={{max_total}} marked={{max_total}} w={{max_w}} key=random seed={seed}
      - large-middle-bit-needed: one_needed_bit.cpp t=1 n={{max_total}} w={{max_w}} at=47 marked=yes seed={seed}
      - large-impossible: one_needed_bit.cpp t=1 n={{max_total}} w={{max_w}} at=47 marked=no seed={seed}
  invalid_input:
    data:
      no-files: {in: "0\n"}
      empty-file: {in: "1\n0 1 2 0\n\n\n"}
      no-checksum-bits: {in: "1\n1 0 1 0\n0\nY\n"}
      checksum-too-wide: {in: "1\n1 61 2305843009213693952 0\n0\nY\n"}
      key-too-small: {in: "1\n1 2 3 0\n0\nY\n"}
      key-too-large: {in: "1\n1 2 8 0\n0\nY\n"}
      target-too-large: {in: "1\n1 2 5 4\n0\nY\n"}
      not-a-bit: {in: "1\n1 2 5 0\n2\nY\n"}
      marks-too-short: {in: "1\n2 2 5 0\n00\nY\n"}
      unknown-mark: {in: "1\n1 2 5 0\n0\ny\n"}
  invalid_output:
    data:
      gives-up: {in: &file "1\n5 2 5 3\n00000\nNYYYY\n", ans: &flips "2 4 5\n", out: "-1\n"}
      wrong-checksum: {in: *file, ans: *flips, out: "2 3 5\n"}
      unmarked-bit: {in: *file, ans: *flips, out: "2 1 2\n"}
      repeated-bit: {in: *file, ans: *flips, out: "4 2 2 4 5\n"}
      odd-count: {in: "1\n4 3 11 7\n1101\nYYNY\n", ans: "-1\n", out: "1 4\n"}
  valid_output:
    data:
      other-bits: {in: *file, ans: *flips, out: "2 3 2\n"}
