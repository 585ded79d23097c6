solution: /submissions/accepted/berlekamp_massey.cpp
data:
  secret:
    data:
      - one-cell-stops: random_register.cpp n=1 w=3 p=1 unused=1 start=late-one
      - one-cell-repeats: random_register.cpp n=1 w=1 p=2 start=late-one
      - tiny-zeros: random_register.cpp n=4 w=7 p=5 start=zeros seed={seed}
      - tiny-code-past-the-recording: random_register.cpp n=5 w={{max_width}} p=1 start=late-one seed={seed}
      - tiny-unused-cells: random_register.cpp n=9 w=20 p=30 unused=4 start=random seed={seed}
      - tiny-short-period: repeating_pattern.cpp n=12 w=11 p=1000 period=5 seed={seed}
      - small-code-in-the-recording: random_register.cpp n=40 w=16 p=4 start=random seed={seed}
      - small-one-word: random_register.cpp n=64 w=33 p=5000 start=late-one seed={seed}
      - small-past-one-word: random_register.cpp n=65 w={{max_width}} p=1025 start=random seed={seed}
      - small-far-press: random_register.cpp n=20 w={{max_width}} p={{max_press}} start=random seed={seed}
      - small-all-taps: random_register.cpp n=128 w=40 p=4294967297 taps=100 start=random seed={seed}
      - medium-dies-out: random_register.cpp n=500 w=50 p={{max_press}} unused=500 start=random seed={seed}
      - medium-unused-cells: random_register.cpp n=1000 w=63 p=9876543210 unused=300 start=random seed={seed}
      - medium-few-taps: random_register.cpp n=3000 w=61 p=7777777777 taps=1 start=late-one seed={seed}
      - medium-period: repeating_pattern.cpp n=4000 w=59 p={{max_press}} period=997 seed={seed}
      - large-late-one: random_register.cpp n={{max_cells}} w=63 p=9999999999 unused=1 start=late-one seed={seed}
      - large-random: random_register.cpp n={{max_cells}} w={{max_width}} p={{max_press}} start=random seed={seed}
  invalid_input:
    data:
      no-cells: {in: "0 1 1\n\n"}
      too-many-cells: {in: "30001 1 1\n"}
      empty-code: {in: "1 0 1\n11\n"}
      code-too-wide: {in: "1 65 1\n11\n"}
      press-zero: {in: "1 1 0\n11\n"}
      press-too-late: {in: "1 1 10000000001\n11\n"}
      recording-too-short: {in: "2 1 1\n111\n"}
      recording-too-long: {in: "1 1 1\n111\n"}
      not-a-bit: {in: "1 1 1\n12\n"}
      no-register-fits: {in: "2 1 1\n0010\n"}
