problem_format_version: 2025-09
name: Parity Disk
uuid: 17674b92-1d55-406d-8d53-808664121919
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, parity, hexadecimal]
limits:
  time_limit: 1
  memory: 256
constants:
  min_n: 2
  max_n: 16
  max_m:
    value: 50000
    tex: '5 \cdot 10^4'
