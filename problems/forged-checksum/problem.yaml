problem_format_version: 2025-09
name: Forged Checksum
uuid: 251cae08-18b0-43c2-b051-e9734b3a830b
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, linear basis, parity, constructive]
limits:
  time_limit: 2
  memory: 256
constants:
  max_t: 1000
  max_total:
    value: 500000
    tex: '5 \cdot 10^5'
  max_w: 60
