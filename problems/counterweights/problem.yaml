problem_format_version: 2025-09
name: Counterweights
uuid: 08de64cb-e77f-4ace-9471-16ae62f0cd18
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [bit masks, meet in the middle, two pointers]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n: 38
  max_weight:
    value: 1000000000000000
    tex: '10^{15}'
  max_total:
    value: 40000000000000000
    tex: '4 \cdot 10^{16}'
