solution: /submissions/accepted/one_mask.cpp
data:
  secret:
    data:
      - one-test: every_lamp.cpp start=0 high=0 command=test
      - one-flip: every_lamp.cpp start=1 high=0 command=flip
      - one-lamp: random_commands.cpp q=20 high=0 max=1 seed={seed}
      - four-lamps: random_commands.cpp q=25 high=3 max=15 seed={seed}
      - eight-lamps: random_commands.cpp q=40 high=7 max=255 seed={seed}
      - around-lamp-32: random_commands.cpp q=40 low=30 high=33 max=0 seed={seed}
      - highest-lamps: random_commands.cpp q=40 low=62 max=0 seed={seed}
      - light-all: every_lamp.cpp start=0 command=on
      - darken-all: every_lamp.cpp start={{max_reading}} command=off
      - already-lit: every_lamp.cpp start={{max_reading}} command=on
      - already-dark: every_lamp.cpp start=0 command=off
      - flip-all: every_lamp.cpp start=12297829382473034410 command=flip
      - test-all: every_lamp.cpp start=17357386176853808775 command=test
      - low-commands-high-reading: random_commands.cpp q=200 high=30 seed={seed}
      - most-commands: random_commands.cpp q={{max_q}} seed={seed}
  invalid_input:
    data:
      negative-reading: {in: "-1\n1\non 0\n"}
      reading-too-large: {in: "18446744073709551616\n1\non 0\n"}
      no-commands: {in: "0\n0\n"}
      too-many-commands: {in: "0\n1001\n"}
      unknown-command: {in: "0\n1\nset 0\n"}
      capital-letters: {in: "0\n1\nON 0\n"}
      negative-lamp: {in: "0\n1\non -1\n"}
      lamp-too-high: {in: "0\n1\non 64\n"}
      missing-command: {in: "0\n2\non 1\n"}
