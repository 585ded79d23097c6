problem_format_version: 2025-09
name: Firewall Blocks
uuid: 50707a1c-01df-48cf-9a68-ca784ef133e9
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [lowest set bit, greedy, constructive]
limits:
  time_limit: 1
  memory: 256
constants:
  max_w: 60
  max_n: 500
