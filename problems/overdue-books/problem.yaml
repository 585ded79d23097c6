problem_format_version: 2025-09
type: scoring
name: Overdue Books
uuid: d4bfae9c-fdb2-446b-b12e-8fb35c165818
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [greedy, heap, sorting, dynamic programming]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 600000
    tex: '6 \cdot 10^5'
  max_minutes:
    value: 1000000000000
    tex: '10^{12}'
  tiny_n: 16
  small_n: 2000
