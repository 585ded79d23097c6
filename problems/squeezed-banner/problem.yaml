problem_format_version: 2025-09
name: Squeezed Banner
uuid: b4d3d5a0-ec92-4471-8172-5d74464cf6f2
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [strings, parsing, prefixes]
limits:
  time_limit: 1
  memory: 256
constants:
  max_length:
    value: 10000
    tex: '10^4'
  min_count: 2
  max_count:
    value: 1000000000
    tex: '10^9'
  max_q: 100
  max_position:
    value: 1000000000000000000
    tex: '10^{18}'
