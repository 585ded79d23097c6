problem_format_version: 2025-09
name: XOR Pyramid
uuid: 78ef003d-ee38-450b-8c9d-6c8b5a24c908
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, binomial coefficients, parity]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 1000000
    tex: '10^6'
  max_value:
    value: 1000000000
    tex: '10^9'
