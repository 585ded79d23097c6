problem_format_version: 2025-09
name: Copy Shop
uuid: a22b54c0-28c9-4424-aebd-7148a0b6e5d9
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [binary search, overflow]
limits:
  time_limit: 2
  memory: 256
constants:
  max_t: 20
  max_n: 300
  max_k:
    value: 1000000000
    tex: '10^9'
  max_seconds:
    value: 1000000000
    tex: '10^9'
  max_cooling: 10
