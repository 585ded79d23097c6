problem_format_version: 2025-09
name: Pair XOR Sum
uuid: 86862faa-0a0a-49d3-9d67-94b26bd31630
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, counting, bit by bit]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 600000
    tex: '6 \cdot 10^5'
  max_value:
    value: 1152921504606846975
    tex: '2^{60} - 1'
  modulus:
    value: 1000000007
    tex: '10^9 + 7'
