problem_format_version: 2025-09
name: A Quiet Stretch
uuid: d414bf54-d218-4f2f-a3ed-b320fd8446de
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [two pointers, counting]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 500000
    tex: '5 \cdot 10^5'
  max_kind:
    value: 100000
    tex: '10^5'
