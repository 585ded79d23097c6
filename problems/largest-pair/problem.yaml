problem_format_version: 2025-09
name: Largest Pair
uuid: 35d4b15a-3ee2-4384-b0fd-2400b3d75f44
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, trie, greedy]
limits:
  time_limit: 2
  memory: 1024
constants:
  max_t:
    value: 10000
    tex: '10^4'
  max_total:
    value: 1500000
    tex: '1.5 \cdot 10^6'
  bits: 32
