problem_format_version: 2025-09
name: XOR Swap
uuid: 3a5f4578-8dab-4982-850b-85ebaa513a4d
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, aliasing, simulation]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 200000
    tex: '2 \cdot 10^5'
  max_q:
    value: 200000
    tex: '2 \cdot 10^5'
  max_value:
    value: 1000000000000000000
    tex: '10^{18}'
