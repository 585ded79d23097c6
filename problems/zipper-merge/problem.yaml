problem_format_version: 2025-09
name: Zipper Merge
uuid: c98c730b-f9d7-4b94-b215-ed2ac6cbfbc2
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [dynamic programming, intervals, prefixes]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n: 400
  max_value:
    value: 1000000
    tex: '10^6'
