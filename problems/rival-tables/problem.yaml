problem_format_version: 2025-09
type: scoring
name: Rival Tables
uuid: bee73185-f7fe-4e45-9f00-ea0534151f9c
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [bit masks, dynamic programming, counting]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n: 18
  small_n: 10
  max_cost:
    value: 1000000000
    tex: '10^9'
