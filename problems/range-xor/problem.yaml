problem_format_version: 2025-09
name: Range XOR
uuid: da143aef-c1be-434d-9c12-228a8f7db48c
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, prefixes, patterns]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t:
    value: 50000
    tex: '5 \cdot 10^4'
  max_value:
    value: 1000000000000000000
    tex: '10^{18}'
