problem_format_version: 2025-09
type: [scoring, submit-answer]
name: Gate Golf
uuid: 30d67914-37b7-4d91-95b9-d0c619b90f53
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, constructive, greedy, randomization, output-only]
limits:
  memory: 256
constants:
  min_n: 4
  max_n: 36
  min_m: 2
  max_m: 36
  max_par: 211
  max_gates: 2000
  points: 10
