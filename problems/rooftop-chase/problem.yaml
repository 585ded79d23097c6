problem_format_version: 2025-09
name: Rooftop Chase
uuid: b4b4af42-5ee3-413b-b976-c3d24b8de3a1
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [games, graph, cycles, retrograde analysis]
limits:
  time_limit: 2
  memory: 256
constants:
  min_n: 2
  max_n: 1500
  max_m: 6000
  max_q:
    value: 10000
    tex: '10^4'
