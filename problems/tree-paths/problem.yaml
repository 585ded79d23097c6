problem_format_version: 2025-09
name: Tree Paths
uuid: 5cc87174-58e9-4cba-85c6-6369d0e45e46
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, prefixes, trees]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 100000
    tex: '10^5'
  max_q:
    value: 200000
    tex: '2 \cdot 10^5'
  max_key:
    value: 1000000000000000000
    tex: '10^{18}'
