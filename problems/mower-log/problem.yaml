problem_format_version: 2025-09
name: Mower Log
uuid: 20c6d20c-cee0-49f3-9f0d-e0cda57269ae
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [implementation, simulation, grid]
limits:
  time_limit: 1
  memory: 256
constants:
  max_side: 100
  max_commands:
    value: 100000
    tex: '10^5'
