problem_format_version: 2025-09
name: Swap Circuit
uuid: 911028a2-29f3-443a-93b5-7690cfb0c941
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, permutations, cycles, constructive]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n: 5000
  steps_per_register: 3
