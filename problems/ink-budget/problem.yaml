problem_format_version: 2025-09
name: Ink Budget
uuid: b7d00789-68aa-43b0-9972-18555492e3ea
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [counting, bit by bit, prefixes]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t:
    value: 5000
    tex: '5000'
  max_number:
    value: 1000000000000000
    tex: '10^{15}'
  max_drops: 100
