problem_format_version: 2025-09
name: Full Decks
uuid: 8dde0ff6-ca7b-4c80-b6fb-c6550fa63a0d
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [hashing, randomization, prefixes, range queries]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 500000
    tex: '5 \cdot 10^5'
  max_q:
    value: 200000
    tex: '2 \cdot 10^5'
