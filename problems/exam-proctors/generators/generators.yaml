solution: /submissions/accepted/augmenting_paths.cpp
data:
  secret:
    data:
      - one-willing-teacher: {in: "1 1\n1\n1 1\n"}
      - one-empty-list: {in: "1 1\n1\n0\n"}
      - last-room-unlisted: {in: "3 3\n1 1 1\n1 1\n2 1 2\n1 2\n"}
      - tiny-spare-teachers: random_lists.cpp r=2 n=8 k=2 max=2 seed={seed}
      - tiny-planted: planted_assignment.cpp r=5 places=8 spare=0 k=2 seed={seed}
      - tiny-shortage: planted_assignment.cpp r=6 places=7 spare=2 k=2 short=3 seed={seed}
      - tiny-staircase: staircase.cpp r=7 k=2 order=backwards last=1 seed={seed}
      - small-planted: planted_assignment.cpp r=60 places=100 spare=1 k=2 seed={seed}
      - one-huge-room: planted_assignment.cpp r=1 places={{max_n}} spare=0 k=1
      - large-sparse: planted_assignment.cpp r={{max_r}} places={{max_n}} spare=0 k=3 seed={seed}
      - large-sparse-halls: planted_assignment.cpp r=300 places=995 spare=5 k=2 seed={seed}
      - large-sparse-shortage: planted_assignment.cpp r=700 places=900 spare=100 k=4 short=400 seed={seed}
      - large-misleading-pairs: misleading_pairs.cpp k=5 groups=100 seed={seed}
      - large-chain: staircase.cpp r={{max_r}} k=2 order=backwards last=1 seed={seed}
      - large-chain-shortage: staircase.cpp r={{max_r}} k=2 order=random last=2 seed={seed}
      - large-huge-needs: random_lists.cpp r={{max_r}} n={{max_n}} k=50 min={{max_n}} max={{max_n}} seed={seed}
      - largest-everyone-anywhere: planted_assignment.cpp r=50 places={{max_n}} spare=0 k=50 seed={seed}
      - largest-dense-shortage: planted_assignment.cpp r=800 places=950 spare=50 k=50 short=500 seed={seed}
      - largest-staircase: staircase.cpp r={{max_r}} k=50 order=backwards last=1 seed={seed}
      - largest-staircase-shortage: staircase.cpp r={{max_r}} k=50 order=random last=2 seed={seed}
      - large-pairs-and-staircase: misleading_pairs.cpp k=5 groups=50 stairs=500 seed={seed}
  invalid_input:
    data:
      no-rooms: {in: "0 1\n\n0\n"}
      no-teachers: {in: "1 0\n1\n"}
      too-many-rooms: {in: "1001 1\n"}
      too-many-teachers: {in: "1 1001\n"}
      room-needs-nobody: {in: "1 1\n0\n0\n"}
      room-needs-too-many: {in: "1 1\n1001\n0\n"}
      room-listed-twice: {in: "3 1\n1 1 1\n3 2 1 2\n"}
      room-zero: {in: "1 1\n1\n1 0\n"}
      unknown-room: {in: "1 1\n1\n1 2\n"}
      short-list: {in: "2 1\n1 1\n2 1\n"}
      missing-teacher: {in: "1 2\n1\n1 1\n"}
  invalid_output:
    data:
      room-not-listed: {in: &easy "2 3\n1 1\n1 1\n2 1 2\n1 2\n", ans: &plan "YES\n1 2 0\n", out: "YES\n2 1 0\n"}
      too-few-proctors: {in: *easy, ans: *plan, out: "YES\n1 0 0\n"}
      too-many-proctors: {in: *easy, ans: *plan, out: "YES\n1 2 2\n"}
      unknown-room: {in: *easy, ans: *plan, out: "YES\n1 2 3\n"}
      missing-teacher: {in: *easy, ans: *plan, out: "YES\n1 2\n"}
      invents-a-shortage: {in: *easy, ans: *plan, out: "NO\n2\n1 2\n"}
      misses-the-shortage: {in: &hard "3 2\n1 1 1\n2 1 2\n1 3\n", ans: &shortage "NO\n2\n1 2\n", out: "YES\n1 3\n"}
      just-enough-teachers: {in: *hard, ans: *shortage, out: "NO\n1\n2\n"}
      room-counted-twice: {in: *hard, ans: *shortage, out: "NO\n2\n1 1\n"}
      empty-shortage: {in: *hard, ans: *shortage, out: "NO\n0\n"}
      extra-room: {in: *hard, ans: *shortage, out: "NO\n2\n1 2 3\n"}
  valid_output:
    data:
      another-assignment: {in: *easy, ans: *plan, out: "YES\n0 1 2\n"}
      larger-shortage: {in: *hard, ans: *shortage, out: "no\n3\n3 1 2\n"}
