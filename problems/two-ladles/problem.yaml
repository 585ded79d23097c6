problem_format_version: 2025-09
name: Two Ladles
uuid: d905cc51-9fb6-42fe-9d3e-0bc17a06b4a2
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [games, number theory, binary search]
limits:
  time_limit: 2
  memory: 256
constants:
  max_t: 5000
  max_soup:
    value: 1000000000000000000
    tex: '10^{18}'
  max_slack: 1000
