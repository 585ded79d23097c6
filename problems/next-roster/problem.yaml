problem_format_version: 2025-09
name: Next Roster
uuid: a5b99793-66e8-4e5d-a5b5-a9c050842e87
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [bit masks, lowest set bit, carries]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t: 5000
  workers: 60
  max_mask:
    value: 1152921504606846975
    tex: '2^{60} - 1'
