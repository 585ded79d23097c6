problem_format_version: 2025-09
type: scoring
name: Adder Circuit
uuid: bc902c62-3435-4918-bba5-ff6bc26bc0fb
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, carries, parallel prefix, doubling, constructive]
limits:
  time_limit: 1
  memory: 256
constants:
  max_width: 64
  max_register: 99
  max_shift: 63
  length_1: 1000
  length_2: 200
  length_3: 64
  length_4: 32
  max_pairs:
    value: 2000000
    tex: '2 \cdot 10^6'
