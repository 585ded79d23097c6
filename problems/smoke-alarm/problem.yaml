problem_format_version: 2025-09
name: Smoke Alarm
uuid: 90f52366-c456-4176-a4a2-be2230497330
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [graph, grid, breadth-first search]
limits:
  time_limit: 2
  memory: 256
constants:
  max_side: 1500
