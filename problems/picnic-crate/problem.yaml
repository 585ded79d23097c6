problem_format_version: 2025-09
type: scoring
name: Picnic Crate
uuid: 5e5afc5e-e5af-4322-ab24-8324ea2991dd
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [dynamic programming, knapsack, sorting]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n: 200
  max_weight:
    value: 1000000000
    tex: '10^9'
  max_joy: 1000
  small_n: 16
  small_capacity:
    value: 10000
    tex: '10^4'
