problem_format_version: 2025-09
name: Tangled Vines
uuid: 3306e719-bd70-44dd-9d69-c5805c38cde2
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, grundy numbers, graph, bridges, rerooting]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 200000
    tex: '2 \cdot 10^5'
  max_m: 250000
