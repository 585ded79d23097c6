problem_format_version: 2025-09
type: scoring
name: Best Streak
uuid: b7ebf63c-e054-422e-9a6c-7e98b302748e
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [segment tree, range queries, divide and conquer, dynamic programming]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 300000
    tex: '3 \cdot 10^5'
  max_q:
    value: 100000
    tex: '10^5'
  max_score:
    value: 1000000000
    tex: '10^9'
  tiny_size: 100
  small_size: 5000
