problem_format_version: 2025-09
type: scoring
name: One Free Ferry
uuid: 593c098f-8893-49cc-8b11-d89ed33a818f
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [graph, shortest paths, dijkstra]
limits:
  time_limit: 3
  memory: 256
constants:
  max_n:
    value: 100000
    tex: '10^5'
  max_m:
    value: 200000
    tex: '2 \cdot 10^5'
  max_price:
    value: 1000000000
    tex: '10^9'
  small_n: 300
  small_m: 1000
