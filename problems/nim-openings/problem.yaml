problem_format_version: 2025-09
type: scoring
name: Nim Openings
uuid: 5953f959-c35d-488f-878c-28d4cf135cff
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, walsh-hadamard transform, counting, modular arithmetic]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 1000000000000000000
    tex: '10^{18}'
  bits: 19
  modulus: 998244353
  tiny: 6
  small_n: 100
  small_bits: 8
