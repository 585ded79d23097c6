problem_format_version: 2025-09
name: Lamp Panel
uuid: f5c4d4a3-9476-4143-94d8-dec950908e17
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [bit masks, shifts, simulation]
limits:
  time_limit: 1
  memory: 256
constants:
  max_q: 1000
  last_lamp: 63
  max_reading:
    value: 18446744073709551615
    tex: '2^{64} - 1'
