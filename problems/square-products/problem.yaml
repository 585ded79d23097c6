problem_format_version: 2025-09
name: Square Products
uuid: f771e278-f952-43a3-92ff-81fbbfdc5446
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, gaussian elimination, rank, primes, counting]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 100000
    tex: '10^5'
  max_value:
    value: 1000000
    tex: '10^6'
  modulus:
    value: 1000000007
    tex: '10^9 + 7'
