problem_format_version: 2025-09
type: scoring
name: Subarray XOR
uuid: 964511cc-4bc0-4806-a253-2aa0199fe270
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, prefixes, counting]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 600000
    tex: '6 \cdot 10^5'
  max_value:
    value: 1073741823
    tex: '2^{30} - 1'
  small_n: 2000
  small_value:
    value: 1048575
    tex: '2^{20} - 1'
