problem_format_version: 2025-09
name: Best Walk
uuid: 05dba305-11ab-458a-bfff-b63adb79627b
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, linear basis, graph, cycle space]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 100000
    tex: '10^5'
  max_m:
    value: 200000
    tex: '2 \cdot 10^5'
  max_value:
    value: 1152921504606846975
    tex: '2^{60} - 1'
