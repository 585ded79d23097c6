problem_format_version: 2025-09
name: Allergy Menu
uuid: c68420c2-5fb5-4638-b066-48020cece6ac
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [bit masks, sums over subsets, dynamic programming, counting]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 200000
    tex: '2 \cdot 10^5'
  max_m: 22
  max_portions:
    value: 1000000000
    tex: '10^9'
  max_need:
    value: 200000000000000
    tex: '2 \cdot 10^{14}'
