problem_format_version: 2025-09
name: A Winning Move
uuid: e843feed-ae0d-4242-8bee-78b82adfd7cd
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, constructive]
limits:
  time_limit: 1
  memory: 256
constants:
  max_t:
    value: 10000
    tex: '10^4'
  max_total:
    value: 400000
    tex: '4 \cdot 10^5'
  max_pile:
    value: 1000000000000000000
    tex: '10^{18}'
