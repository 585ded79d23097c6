problem_format_version: 2025-09
name: Night Shifts
uuid: f5903368-23c5-473f-8c50-0a4e1979ed0e
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [bit masks, dynamic programming, counting]
limits:
  time_limit: 3
  memory: 256
constants:
  max_n: 20
  max_fee:
    value: 1000000000
    tex: '10^9'
