problem_format_version: 2025-09
name: Coat Hooks
uuid: 18a6d6fb-4ee8-4511-bd04-815b72c3e511
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [sorting, sweep line, intervals]
limits:
  time_limit: 3.5
  time_resolution: 0.5
  memory: 256
constants:
  max_n:
    value: 500000
    tex: '5 \cdot 10^5'
  max_time:
    value: 1000000000000
    tex: '10^{12}'
