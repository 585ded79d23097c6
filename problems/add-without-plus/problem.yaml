problem_format_version: 2025-09
name: Add Without Plus
uuid: 9d75fcbc-3208-430b-b8cc-a865e244278b
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, carries, twos-complement]
limits:
  time_limit: 2
  memory: 256
constants:
  max_t:
    value: 100000
    tex: '10^5'
  min_value:
    value: -2147483648
    tex: '-2^{31}'
  max_value:
    value: 2147483647
    tex: '2^{31} - 1'
