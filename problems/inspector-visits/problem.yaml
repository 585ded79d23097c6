problem_format_version: 2025-09
name: Inspector Visits
uuid: 0a58a6b4-719a-4ab5-bb7e-ee3a60f9b2e1
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [greedy, sorting, intervals]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 300000
    tex: '3 \cdot 10^5'
  max_day:
    value: 1000000000000
    tex: '10^{12}'
