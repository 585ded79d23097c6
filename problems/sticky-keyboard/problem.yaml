problem_format_version: 2025-09
name: Sticky Keyboard
uuid: c9cdbac6-a008-4b7e-b82b-0df38a5f05ec
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [dynamic programming, strings, edit distance]
limits:
  time_limit: 1
  memory: 256
constants:
  max_length: 2000
  max_cost:
    value: 1000000000
    tex: '10^9'
