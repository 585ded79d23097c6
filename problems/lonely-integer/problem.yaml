problem_format_version: 2025-09
name: Lonely Integer
uuid: dd93243f-5e7f-40a2-a183-d0c7ccc3b104
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, cancellation]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 999999
    tex: '999\,999'
  max_value:
    value: 9223372036854775807
    tex: '2^{63} - 1'
