problem_format_version: 2025-09
name: Two Lonely Values
uuid: 27e2c940-1ddc-476f-b39f-83292a5e9d55
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, cancellation, lowest set bit]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 700000
    tex: '7 \cdot 10^5'
  max_value:
    value: 1000000000000000000
    tex: '10^{18}'
