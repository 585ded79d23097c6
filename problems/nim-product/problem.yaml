problem_format_version: 2025-09
type: scoring
name: Nim Product
uuid: 2ae57f75-d3df-4f10-8473-6dee630429ad
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, nimbers, divide and conquer]
limits:
  time_limit: 2
  memory: 256
constants:
  max_t:
    value: 30000
    tex: '3 \cdot 10^4'
  small_t: 100
  small_bits: 5
  digit_bits: 4
