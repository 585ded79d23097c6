problem_format_version: 2025-09
name: Even Ranges
uuid: eb8dc2d4-2b87-4a14-afcd-04f13ff91290
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, prefixes, hashing, randomization]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 300000
    tex: '3 \cdot 10^5'
  max_value:
    value: 1000000000
    tex: '10^9'
