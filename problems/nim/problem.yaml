problem_format_version: 2025-09
name: Nim
uuid: 0a42ce95-0ea4-42de-ba88-e5471c8e4d5d
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t:
    value: 10000
    tex: '10^4'
  max_n:
    value: 100000
    tex: '10^5'
  max_total:
    value: 200000
    tex: '2 \cdot 10^5'
  max_pile:
    value: 1000000000000000000
    tex: '10^{18}'
