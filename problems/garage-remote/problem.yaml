problem_format_version: 2025-09
name: Garage Remote
uuid: ab4513f7-58bf-49aa-9e3c-2c5533502a05
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, linear recurrence, berlekamp-massey, doubling]
limits:
  time_limit: 2
  memory: 256
constants:
  max_cells:
    value: 30000
    tex: '3 \cdot 10^4'
  max_width: 64
  max_press:
    value: 10000000000
    tex: '10^{10}'
