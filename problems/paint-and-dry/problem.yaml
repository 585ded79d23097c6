problem_format_version: 2025-09
name: Paint and Dry
uuid: 0761c368-74ea-4183-858a-eae407025d27
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [greedy, sorting, exchange argument, prefixes]
limits:
  time_limit: 1
  memory: 256
constants:
  min_n: 2
  max_n:
    value: 300000
    tex: '3 \cdot 10^5'
  max_minutes:
    value: 1000000000
    tex: '10^9'
