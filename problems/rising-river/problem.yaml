problem_format_version: 2025-09
name: Rising River
uuid: f16e53d1-43ee-46e1-b608-348452813b0f
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [graph, minimum spanning tree, disjoint sets, lowest common ancestor]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 100000
    tex: '10^5'
  max_m:
    value: 100000
    tex: '10^5'
  max_q:
    value: 100000
    tex: '10^5'
  max_height:
    value: 1000000000
    tex: '10^9'
