problem_format_version: 2025-09
name: Fence Painters
uuid: 02a37dc4-aa35-44ea-b5bb-87c958a1ef72
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, grundy numbers, patterns]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t:
    value: 10000
    tex: '10^4'
  max_total:
    value: 50000
    tex: '5 \cdot 10^4'
  max_planks:
    value: 1000000000000000000
    tex: '10^{18}'
