problem_format_version: 2025-09
name: Two Cables
uuid: fdd19b16-69d0-4a48-9d0a-a1c046057f64
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, graph, cycle space, hashing, randomization]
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
