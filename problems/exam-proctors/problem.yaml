problem_format_version: 2025-09
name: Exam Proctors
uuid: 6279b7fc-9d09-4082-99a1-fc96c6be624f
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [graph, matching, augmenting paths, constructive]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n: 1000
  max_r: 1000
  max_total:
    value: 50000
    tex: '5 \cdot 10^4'
