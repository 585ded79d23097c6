problem_format_version: 2025-09
name: Nesting Pots
uuid: d88e2922-a647-47fc-aa21-732d95afb3e1
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [dynamic programming, sorting, binary search, longest increasing subsequence]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 400000
    tex: '4 \cdot 10^5'
  max_size:
    value: 1000000
    tex: '10^6'
