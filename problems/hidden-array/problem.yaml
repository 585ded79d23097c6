problem_format_version: 2025-09
type: [scoring, interactive]
name: Hidden Array
uuid: 3f125cf2-ac1d-4606-a255-a9e7218baf98
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, interactive, linear equations, parity]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n: 300
  max_value:
    value: 1000000000000000000
    tex: '10^{18}'
  queries_1: 3
  queries_2: 2
