problem_format_version: 2025-09
name: Torn Receipt
uuid: 822af240-34d9-43ea-9aff-4cfa42d7c7f8
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, carries, counting]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t: 5000
  max_value:
    value: 1000000000000000000
    tex: '10^{18}'
