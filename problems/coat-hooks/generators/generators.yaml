solution: /submissions/accepted/sweep_the_events.cpp
data:
  secret:
    data:
      - one-second: shaped_stays.cpp n=1 max=1 shape=uniform
      - whole-time: relays.cpp n=1 hooks=1 max={{max_time}} gap=0
      - first-and-last-second: {in: "2\n999999999999 1000000000000\n0 1"}
      - late-short-record: {in: "5\n0 50\n10 40\n60 70\n61 69\n64 65"}
      - tiny-all-alike: shaped_stays.cpp n=6 max=1 shape=uniform
      - tiny-handovers: relays.cpp n=9 hooks=3 max=10 gap=0 seed={seed}
      - tiny-random: shaped_stays.cpp n=8 max=15 shape=uniform seed={seed}
      - small-nested: shaped_stays.cpp n=40 shape=nested seed={seed}
      - small-one-hook: shaped_stays.cpp n=50 shape=chain seed={seed}
      - small-equal-times: shaped_stays.cpp n=200 max=150 shape=brief seed={seed}
      - small-relays: relays.cpp n=300 hooks=7 max=2000 gap=2 seed={seed}
      - medium-staircase: shaped_stays.cpp n=1500 shape=staircase seed={seed}
      - medium-brief: shaped_stays.cpp n=2000 shape=brief seed={seed}
      - medium-uniform: shaped_stays.cpp n=10000 shape=uniform seed={seed}
      - large-crowd: shaped_stays.cpp n=70000 max=99 shape=wide seed={seed}
      - large-relays: relays.cpp n=100000 hooks=30000 max=9999999999 gap=10000 seed={seed}
      - large-staircase: falling_staircase.cpp n={{max_n}} max=999999999 seed={seed}
  invalid_input:
    data:
      no-guests: {in: "0\n"}
      n-too-large: {in: "500001\n"}
      negative-time: {in: "1\n-1 4\n"}
      time-too-large: {in: "1\n0 1000000000001\n"}
      empty-stay: {in: "1\n4 4\n"}
      leaves-before-arriving: {in: "1\n5 4\n"}
      too-few-guests: {in: "2\n1 2\n"}
