problem_format_version: 2025-09
name: Raffle Hands
uuid: 31f9149f-dd21-4d3e-850c-f383805b7a89
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [counting, binomial coefficients, inclusion-exclusion, modular arithmetic]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t: 1000
  max_n:
    value: 1000000
    tex: '10^6'
  modulus:
    value: 1000000007
    tex: '10^9 + 7'
