problem_format_version: 2025-09
name: Gray Code
uuid: 74086c6f-8fa7-43bb-b024-7c442b7a7da1
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, gray code, shifts]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n: 60
  max_q:
    value: 20000
    tex: '2 \cdot 10^4'
