problem_format_version: 2025-09
name: Lonely Among Triples
uuid: 3a65bb80-8e34-4d88-b756-b718ba4cc779
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, bit by bit, twos-complement]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 1000000
    tex: '10^6'
  min_value:
    value: -2147483648
    tex: '-2^{31}'
  max_value:
    value: 2147483647
    tex: '2^{31} - 1'
