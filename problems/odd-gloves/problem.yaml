problem_format_version: 2025-09
name: Odd Gloves
uuid: 03168cb2-f4eb-488e-9d82-b62757cfa50e
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [sorting, greedy]
limits:
  time_limit: 3
  memory: 256
constants:
  max_n:
    value: 1000000
    tex: '10^6'
  max_size:
    value: 1000000000
    tex: '10^9'
  max_percent: 100
