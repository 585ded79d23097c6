problem_format_version: 2025-09
type: scoring
name: K-th Pair
uuid: 83915234-fb94-4f44-958b-a4cf9e5daf72
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, trie, order statistics]
limits:
  time_limit: 3
  memory: 512
constants:
  max_n:
    value: 1000000
    tex: '10^6'
  bits: 30
  small_n: 1000
  small_bits: 10
