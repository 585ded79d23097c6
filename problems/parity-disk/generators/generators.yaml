solution: /submissions/accepted/xor_of_survivors.cpp
data:
  secret:
    data:
      - one-zero-byte: random_disks.cpp n={{min_n}} m=1 digits=0 lost=parity
      - one-full-byte: random_disks.cpp n={{min_n}} m=1 digits=f lost=first
      - tiny-mirror: random_disks.cpp n=2 m=4 lost=any seed={seed}
      - tiny-parity-lost: random_disks.cpp n=3 m=3 lost=parity seed={seed}
      - tiny-first-lost: random_disks.cpp n=3 m=3 lost=first seed={seed}
      - tiny-no-letters: random_disks.cpp n=4 m=4 digits=0123456789 lost=any seed={seed}
      - tiny-only-letters: random_disks.cpp n=5 m=4 digits=abcdef lost=any seed={seed}
      - tiny-blank-disk: patterned_loss.cpp n=4 m=5 start=0 step=0 seed={seed}
      - tiny-leading-zeros: patterned_loss.cpp n=3 m=9 start=0 step=1 seed={seed}
      - small-most-disks: random_disks.cpp n={{max_n}} m=1 lost=any seed={seed}
      - small-full-disk: patterned_loss.cpp n=7 m=17 start=255 step=0 seed={seed}
      - medium-every-byte: patterned_loss.cpp n=6 m=256 start=128 step=1 seed={seed}
      - medium-sparse: random_disks.cpp n=5 m=1000 digits=00000000000018 lost=any seed={seed}
      - large-mirror: random_disks.cpp n=2 m={{max_m}} lost=first seed={seed}
      - large-blank-disk: patterned_loss.cpp n={{max_n}} m={{max_m}} start=0 step=0 seed={seed}
      - large-parity-lost: random_disks.cpp n={{max_n}} m={{max_m}} lost=parity seed={seed}
      - large-random: random_disks.cpp n={{max_n}} m={{max_m}} lost=any seed={seed}
  invalid_input:
    data:
      one-disk: {in: "1 1\n?\n"}
      n-too-large: {in: "17 1\n?\n00\n00\n00\n00\n00\n00\n00\n00\n00\n00\n00\n00\n00\n00\n00\n00\n"}
      no-bytes: {in: "2 0\n?\n\n"}
      none-lost: {in: "2 1\n0a\n0a\n"}
      two-lost: {in: "3 1\n?\n0a\n?\n"}
      part-of-a-disk-lost: {in: "2 1\n?\n0?\n"}
      disk-too-short: {in: "2 2\n?\n0a1\n"}
      disk-too-long: {in: "2 1\n?\n0a1b\n"}
      upper-case-digit: {in: "2 1\n?\n0A\n"}
      not-a-digit: {in: "2 1\n?\n0g\n"}
      too-few-disks: {in: "3 1\n?\n0a\n"}
      too-many-disks: {in: "2 1\n?\n0a\n0a\n"}
      # Cut short after the count, which is the first flaw that the validator meets.
      m-too-large: {in: "2 50001\n"}
