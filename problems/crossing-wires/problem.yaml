problem_format_version: 2025-09
name: Crossing Wires
uuid: b7e0e5d4-6b63-435f-a2f4-61d8ce6e3061
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [geometry, cross product, case analysis]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t:
    value: 20000
    tex: '2 \cdot 10^4'
  max_coordinate:
    value: 1000000000
    tex: '10^9'
