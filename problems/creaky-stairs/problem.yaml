problem_format_version: 2025-09
type: scoring
name: Creaky Stairs
uuid: d95e9807-4ba8-419f-a11e-91a0f488ea8b
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [dynamic programming, counting, modular arithmetic]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 100000
    tex: '10^5'
  small_n: 20
  modulus:
    value: 1000000007
    tex: '10^9 + 7'
