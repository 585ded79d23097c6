problem_format_version: 2025-09
name: Range Bases
uuid: 2bc88c2f-e8b4-4184-835c-89773110af50
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, linear basis, range queries, offline]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 100000
    tex: '10^5'
  max_q:
    value: 100000
    tex: '10^5'
  max_value:
    value: 1152921504606846975
    tex: '2^{60} - 1'
