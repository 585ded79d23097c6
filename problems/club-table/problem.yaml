problem_format_version: 2025-09
name: Club Table
uuid: 34cf24c4-2213-4129-a543-95991c3c1337
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [implementation, sorting]
limits:
  time_limit: 1
  memory: 256
constants:
  min_n: 2
  max_n: 100
  max_m: 2000
  max_name: 10
  max_goals: 20
