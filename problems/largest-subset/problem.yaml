problem_format_version: 2025-09
name: Largest Subset
uuid: 29b66c0a-1243-468f-b880-f1d00a7e89fe
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
type: scoring
keywords: [xor, linear basis, greedy]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 100000
    tex: '10^5'
  max_value:
    value: 1152921504606846975
    tex: '2^{60} - 1'
  few_n: 20
  small_value: 1023
