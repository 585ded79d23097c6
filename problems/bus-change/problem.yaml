problem_format_version: 2025-09
name: Bus Change
uuid: f52b5daa-9ba0-40df-91be-4ce973e60a5c
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [implementation, division]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n: 1000
  max_fare:
    value: 1000000000
    tex: '10^9'
  max_note:
    value: 1000000000
    tex: '10^9'
