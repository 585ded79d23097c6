problem_format_version: 2025-09
name: The Last Biscuit
uuid: e867a41c-f1eb-4db0-a4a1-b940a0b1516f
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [games, dynamic programming]
limits:
  time_limit: 1
  memory: 256
constants:
  min_handful: 2
  max_n:
    value: 200000
    tex: '2 \cdot 10^5'
  max_t:
    value: 100000
    tex: '10^5'
