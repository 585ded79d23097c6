problem_format_version: 2025-09
type: scoring
name: Range Flips
uuid: 83f984b4-6b0e-4b93-b979-69dbf8a07cf9
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, segment tree, lazy propagation, bit by bit]
limits:
  time_limit: 3
  memory: 512
constants:
  max_n:
    value: 2000000
    tex: '2 \cdot 10^6'
  max_q:
    value: 300000
    tex: '3 \cdot 10^5'
  max_value: 1023
  small_size: 2000
