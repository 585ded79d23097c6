problem_format_version: 2025-09
name: Subtraction Game
uuid: 9de941e2-7141-4d45-9005-e51be222b0f7
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, grundy numbers, dynamic programming]
limits:
  time_limit: 1
  memory: 256
constants:
  max_k: 100
  max_t:
    value: 10000
    tex: '10^4'
  max_total:
    value: 200000
    tex: '2 \cdot 10^5'
  max_pile:
    value: 100000
    tex: '10^5'
