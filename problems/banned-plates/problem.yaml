problem_format_version: 2025-09
name: Banned Plates
uuid: 1fd15b5f-fd17-4aef-81fe-2bcffa1bd988
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [strings, aho-corasick, dynamic programming, matrix power, counting]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n:
    value: 1000000000
    tex: '10^9'
  max_k: 26
  max_total: 100
  modulus:
    value: 1000000007
    tex: '10^9 + 7'
