problem_format_version: 2025-09
name: Growing Permissions
uuid: 92864bfa-91e2-4d98-b32a-33ab49a4e6ce
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [bit masks, counting, bit by bit]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 1000000
    tex: '10^6'
  max_m: 20
