problem_format_version: 2025-09
name: Cutting Trees
uuid: 5ec1923a-c8e7-4e24-8b4f-38949ad129f8
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, grundy numbers, trees]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 300000
    tex: '3 \cdot 10^5'
