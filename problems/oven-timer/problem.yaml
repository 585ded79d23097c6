problem_format_version: 2025-09
name: Oven Timer
uuid: e43561a6-88ba-41ad-a4ce-f39ca1b5fbfc
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [implementation, division, formatting]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n: 100
  max_minutes:
    value: 10000
    tex: '10^4'
