solution: /submissions/accepted/sliding_window.cpp
data:
  secret:
    data:
      - one-quiet-minute: random_bursts.cpp n=1 k=1 t=1 max=1
      - one-annoying-minute: random_bursts.cpp n=1 k=0 t=1 min={{max_kind}}
      - best-at-the-start: {in: "6 1 1\n4 4 4 2 2 4"}
      - best-at-the-end: {in: "7 0 2\n1 2 2 1 100000 3 4"}
      - tiny-all-alike: random_bursts.cpp n=8 k=0 t=8 min=3 max=3
      - tiny-all-allowed: random_bursts.cpp n=9 k=9 t=1 seed={seed}
      - tiny-random: random_bursts.cpp n=15 k=1 t=2 max=4 seed={seed}
      - small-distinct-kinds: random_bursts.cpp n=80 k=3 t=1 max=6 seed={seed}
      - small-bursts: random_bursts.cpp n=200 k=2 t=5 max=9 burst=6 seed={seed}
      - small-rotation: rotation.cpp n=250 k=3 t=4 period=11 strays=20 seed={seed}
      - medium-none-allowed: random_bursts.cpp n=5000 k=0 t=3 max=500 seed={seed}
      - medium-bursts: random_bursts.cpp n=20000 k=40 t=30 max=300 burst=40 seed={seed}
      - large-counts: random_bursts.cpp n=200000 k=1 t=70000 max=2 seed={seed}
      - large-many-annoying: random_bursts.cpp n=200000 k=70000 t=1 seed={seed}
      - large-random: random_bursts.cpp n={{max_n}} k=500 t=200 max=999 seed={seed}
      - large-rotation: rotation.cpp n={{max_n}} k=400 t=250 period=997 strays=30 seed={seed}
      - large-one-best-start: rotation.cpp n={{max_n}} k=0 t=2 period=99999 strays=0 change=271829 seed={seed}
      - large-few-best-starts: rotation.cpp n={{max_n}} k=1 t=3 period=60013 strays=0 change=314159 seed={seed}
  invalid_input:
    data:
      no-minutes: {in: "0 0 1\n\n"}
      n-too-large: {in: "500001 0 1\n"}
      negative-k: {in: "2 -1 1\n1 1\n"}
      k-too-large: {in: "2 3 1\n1 1\n"}
      t-zero: {in: "2 1 0\n1 1\n"}
      t-too-large: {in: "2 1 3\n1 1\n"}
      kind-zero: {in: "2 1 1\n0 1\n"}
      kind-too-large: {in: "2 1 1\n1 100001\n"}
      too-few-minutes: {in: "3 1 1\n1 1\n"}
