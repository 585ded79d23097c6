problem_format_version: 2025-09
name: Birthday Registry
uuid: 01dbd0d5-5625-470a-b7ea-571ea0a14fd4
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, trie, carries, bit by bit]
limits:
  time_limit: 3
  memory: 256
constants:
  max_n:
    value: 700000
    tex: '7 \cdot 10^5'
  max_q:
    value: 100000
    tex: '10^5'
  max_age:
    value: 1000000
    tex: '10^6'
  max_years:
    value: 1000000
    tex: '10^6'
  age_bits: 21
