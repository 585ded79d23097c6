problem_format_version: 2025-09
name: Queue Jumpers
uuid: 0b495fa8-7b09-4e2b-9352-d825783f79bc
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [fenwick tree, order statistics, offline, permutations]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 1000000
    tex: '10^6'
