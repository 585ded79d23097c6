problem_format_version: 2025-09
name: Gear Marks
uuid: 02984e25-f89d-47e6-904b-2dd4ab0ef99d
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [number theory, gcd, modular arithmetic, chinese remainder theorem]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t: 1000
  max_n: 10
  max_teeth:
    value: 1000000000
    tex: '10^9'
  max_clicks:
    value: 1000000000000000000
    tex: '10^{18}'
