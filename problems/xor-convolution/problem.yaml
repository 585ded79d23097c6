problem_format_version: 2025-09
name: XOR Convolution
uuid: 667503f5-01f3-4857-a560-a05b63b376a8
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, walsh-hadamard transform, counting, modular arithmetic]
limits:
  time_limit: 2
  memory: 512
constants:
  max_k: 19
  modulus: 998244353
