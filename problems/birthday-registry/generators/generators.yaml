solution: /submissions/accepted/trie_from_the_low_bit.cpp
data:
  secret:
    data:
      - first-birthday: random_members.cpp n=1 q=1 years=1 waits=0 max=0 ages=uniform
      - newborn-leaves: {in: "1 5\n0\n2 0\n3 1\n1 0\n1 1000000\n3 1"}
      - tiny-equal-ages: random_members.cpp n=6 q=20 years=10 waits=40 max=1 ages=uniform seed={seed}
      - tiny-random: random_members.cpp n=4 q=20 years=25 waits=40 max=15 ages=uniform seed={seed}
      - tiny-long-carries: random_members.cpp n=9 q=40 years=20 waits=50 ages=before-carries seed={seed}
      - small-often-empty: random_members.cpp n=1 q=300 years=500 waits=50 max=100 ages=uniform seed={seed}
      - small-all-ages: random_members.cpp n=64 q=100 years=300 waits=90 max=63 ages=distinct seed={seed}
      - small-long-carries: random_members.cpp n=100 q=1000 years=400 waits=35 ages=before-carries seed={seed}
      - medium-random: random_members.cpp n=2000 q=3000 years=20000 waits=30 ages=uniform seed={seed}
      - medium-one-cake: random_members.cpp n=3000 q=3000 years=1 waits=0 ages=uniform seed={seed}
      - medium-past-20-bits: random_members.cpp n=501 q=5 years=200000 waits=50 ages=uniform seed={seed}
      - oldest-dragon: {in: "1 2\n1000000\n3 1000000\n2 2000000"}
      - large-few-members: random_members.cpp n=30 q=2000 years={{max_years}} waits=50 ages=uniform seed={seed}
      - large-one-wait: random_members.cpp n=200001 q=1 years={{max_years}} waits=0 ages=distinct seed={seed}
      - large-distinct-ages: random_members.cpp n={{max_n}} q={{max_q}} years={{max_years}} waits=50 ages=distinct seed={seed}
  invalid_input:
    data:
      no-members: {in: "0 1\n\n3 1\n"}
      too-many-members: {in: "700001 1\n"}
      too-many-events: {in: "1 100001\n"}
      negative-age: {in: "1 1\n-1\n3 1\n"}
      joins-too-old: {in: "1 2\n1\n1 1000001\n3 1\n"}
      unknown-kind: {in: "1 2\n1\n4 1\n3 1\n"}
      leaves-with-old-age: {in: "1 2\n5\n3 1\n2 5\n"}
      leaves-too-old: {in: "1 2\n5\n3 1\n2 2000000\n"}
      leaves-twice: {in: "1 3\n5\n2 5\n2 5\n3 1\n"}
      no-time-passes: {in: "1 1\n5\n1 5\n"}
      zero-birthdays: {in: "1 2\n5\n3 1\n3 0\n"}
      too-many-birthdays: {in: "1 2\n5\n3 1000000\n3 1\n"}
