solution: /submissions/accepted/retrograde_queue.cpp
data:
  secret:
    data:
      - no-jumps: local_jumps.cpp n=2 m=0 q=1
      - one-jump: {in: "2 1\n1 2\n2\n1 2\n2 1"}
      - all-jumps: local_jumps.cpp n=4 m=12 q=5 seed={seed}
      - tiny-random: {generate: "local_jumps.cpp n=7 m=11 q=40 seed={seed}", count: 2}
      - tiny-rings: two_rings.cpp ring=3 crowd=2 q=60 seed={seed}
      - small-downhill: local_jumps.cpp n=20 m=40 ahead=3 back=0 q=200 seed={seed}
      - small-two-way-path: local_jumps.cpp n=20 m=38 ahead=1 back=1 q=200 seed={seed}
      - small-random: local_jumps.cpp n=40 m=75 q=800 seed={seed}
      - medium-local: local_jumps.cpp n=150 m=380 ahead=3 back=1 q=2000 seed={seed}
      - medium-dense: local_jumps.cpp n=200 m={{max_m}} q=1000 seed={seed}
      - large-one-way-path: local_jumps.cpp n={{max_n}} m=1499 ahead=1 back=0 q=2000 seed={seed}
      - large-sparse: local_jumps.cpp n={{max_n}} m=3000 q={{max_q}} seed={seed}
      - large-random: local_jumps.cpp n={{max_n}} m={{max_m}} q={{max_q}} seed={seed}
      - large-local: local_jumps.cpp n={{max_n}} m={{max_m}} ahead=6 back=1 q={{max_q}} seed={seed}
      - large-downhill: local_jumps.cpp n={{max_n}} m={{max_m}} ahead=5 back=0 q={{max_q}} seed={seed}
      - large-rings-and-crowd: two_rings.cpp ring=716 crowd=67 q={{max_q}} seed={seed}
      - large-hubs: hubs.cpp hubs=3 path=1495 q=500 seed={seed}
  invalid_input:
    data:
      one-roof: {in: "1 0\n1\n1 1\n"}
      too-many-roofs: {in: "1501 0\n1\n1 2\n"}
      too-many-jumps: {in: "100 6001\n"}
      jump-on-the-spot: {in: "2 1\n1 1\n1\n1 2\n"}
      repeated-jump: {in: "2 2\n1 2\n1 2\n1\n1 2\n"}
      jump-to-nowhere: {in: "2 1\n1 3\n1\n1 2\n"}
      no-starts: {in: "2 0\n0\n"}
      too-many-starts: {in: "2 0\n10001\n"}
      same-start: {in: "2 0\n1\n2 2\n"}
      start-on-roof-zero: {in: "2 0\n1\n0 2\n"}
      missing-start: {in: "2 0\n2\n1 2\n"}
