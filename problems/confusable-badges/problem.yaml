problem_format_version: 2025-09
name: Confusable Badges
uuid: 0fde9787-184a-4e19-a966-d58e9f53584c
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, sorting, counting]
limits:
  time_limit: 3
  memory: 256
constants:
  max_n:
    value: 400000
    tex: '4 \cdot 10^5'
  max_q:
    value: 200000
    tex: '2 \cdot 10^5'
  bits: 40
  max_badge:
    value: 1099511627775
    tex: '2^{40} - 1'
