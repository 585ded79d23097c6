problem_format_version: 2025-09
name: Missing Drone
uuid: 4f21ed6b-fa5d-44c3-a5af-c0d2a702d0a1
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, cancellation]
limits:
  time_limit: 2
  memory: 256
constants:
  min_n: 2
  max_n:
    value: 500000
    tex: '5 \cdot 10^5'
  max_id:
    value: 1000000000000000000
    tex: '10^{18}'
