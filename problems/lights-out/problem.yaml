problem_format_version: 2025-09
name: Lights Out
uuid: 77305032-86e2-4b18-a40c-b31f7ce57176
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, gaussian elimination, grid, constructive]
limits:
  time_limit: 3
  memory: 256
constants:
  max_side: 1500
