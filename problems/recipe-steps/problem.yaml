problem_format_version: 2025-09
name: Recipe Steps
uuid: 9858a1bf-1695-4a68-8bb6-62425b043e68
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [graph, topological order, cycles, constructive]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 200000
    tex: '2 \cdot 10^5'
  max_m:
    value: 200000
    tex: '2 \cdot 10^5'
  max_minutes:
    value: 1000000000
    tex: '10^9'
