solution: /submissions/accepted/search_in_the_tail.cpp
data:
  secret:
    data:
      - one-stripe: {in: "1 1\nz\n"}
      - two-colours: {in: "2 1\nab\n"}
      - not-a-multiple: {in: "8 4\naabaabaa\n"}
      - falls-back-twice: {in: "12 1\naabaaabaaaab\n"}
      - tiny-one-colour: flawed_period.cpp n=9 m=4 period=1 letters=1
      - tiny-random: flawed_period.cpp n=20 m=2 period=20 letters=2 seed={seed}
      - small-fibonacci: fibonacci_stripes.cpp n=60 m=4
      - small-flawed: flawed_period.cpp n=200 m=11 period=5 letters=2 flaws=4 seed={seed}
      - medium-random: flawed_period.cpp n=3000 m=1 period=3000 letters=2 seed={seed}
      - medium-flawed: flawed_period.cpp n=5000 m=100 period=3 letters=2 flaws=12 seed={seed}
      - medium-fibonacci: fibonacci_stripes.cpp n=10000 m=700
      - medium-collision: colliding_blocks.cpp order=12 m=3
      - large-only-full-size: flawed_period.cpp n=100000 m=100000 period=7 letters=26 seed={seed}
      - large-random: flawed_period.cpp n=100000 m=5 period=100000 letters=26 seed={seed}
      - large-long-period: flawed_period.cpp n=300000 m=70001 period=33333 letters=26 flaws=1 seed={seed}
      - large-distant-flaws: flawed_period.cpp n=400000 m=9 period=2 letters=26 flaws=8 seed={seed}
      - large-fibonacci: fibonacci_stripes.cpp n=1000000 m=1
      - largest-one-colour: flawed_period.cpp n={{max_n}} m=1000000 period=1 letters=1
      - largest-one-blot: flawed_period.cpp n={{max_n}} m=2 period=1 letters=1 blot=500000
      - largest-late-blots: flawed_period.cpp n={{max_n}} m=3 period=1 letters=1 blot=600000 late_blots=5 seed={seed}
  invalid_input:
    data:
      no-stripes: {in: "0 1\n\n"}
      n-too-large: {in: "2000001 1\n"}
      no-size: {in: "1 0\na\n"}
      size-too-large: {in: "2 3\nab\n"}
      pattern-too-short: {in: "3 1\nab\n"}
      pattern-too-long: {in: "1 1\nab\n"}
      capital-letter: {in: "2 1\naB\n"}
