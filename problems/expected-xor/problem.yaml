problem_format_version: 2025-09
name: Expected XOR
uuid: 3708a364-5a45-44dc-bcc6-491ff97e3158
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, probability, bit by bit]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 100000
    tex: '10^5'
  max_value:
    value: 1000000000
    tex: '10^9'
  places: 6
  tolerance:
    value: 1e-6
    tex: '10^{-6}'
