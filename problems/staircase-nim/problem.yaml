problem_format_version: 2025-09
name: Staircase Nim
uuid: a23a59cb-68a1-4c12-ad67-5c3576512a1c
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, counting]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t:
    value: 10000
    tex: '10^4'
  max_total:
    value: 400000
    tex: '4 \cdot 10^5'
  max_coins:
    value: 1000000000000000000
    tex: '10^{18}'
