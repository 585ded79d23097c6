problem_format_version: 2025-09
name: Rumour Ledger
uuid: f817eb3d-0ad3-4507-a58b-9f73069624e9
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, disjoint sets, graph, bit by bit]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 300000
    tex: '3 \cdot 10^5'
  max_q:
    value: 300000
    tex: '3 \cdot 10^5'
  bits: 20
  max_value: 1048575
