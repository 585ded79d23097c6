problem_format_version: 2025-09
name: Three Dials
uuid: 1f8e94e7-e1b2-4a6c-92fb-3a8438345b1c
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, dynamic programming, counting, bit by bit]
limits:
  time_limit: 2
  memory: 256
constants:
  max_t: 100
  max_dial:
    value: 1000000000000000000
    tex: '10^{18}'
  max_spring:
    value: 3000000000000000000
    tex: '3 \cdot 10^{18}'
  modulus:
    value: 1000000007
    tex: '10^9 + 7'
