problem_format_version: 2025-09
name: Lantern Row
uuid: 5d29cc84-b82f-461b-9cfd-65139224ec0f
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, grundy numbers]
limits:
  time_limit: 2
  memory: 256
constants:
  max_t:
    value: 10000
    tex: '10^4'
  max_total:
    value: 100000
    tex: '10^5'
  max_reach: 100
