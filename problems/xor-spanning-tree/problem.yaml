problem_format_version: 2025-09
name: XOR Spanning Tree
uuid: 09876d6a-74a9-43c7-9d48-5d91acc37c0c
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, trie, minimum spanning tree, divide and conquer]
limits:
  time_limit: 3
  memory: 1024
constants:
  max_n:
    value: 1000000
    tex: '10^6'
  bits: 32
