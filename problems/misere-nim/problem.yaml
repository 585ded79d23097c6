problem_format_version: 2025-09
name: Misère Nim
uuid: a6de7e64-8f82-42b4-af56-285c2213c239
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, case analysis]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t:
    value: 10000
    tex: '10^4'
  max_total:
    value: 200000
    tex: '2 \cdot 10^5'
  max_pile:
    value: 1000000000000000000
    tex: '10^{18}'
