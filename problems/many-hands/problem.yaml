problem_format_version: 2025-09
type: interactive
name: Many Hands
uuid: a5a29fe5-4680-4a33-9404-5cd3cf3ed1ea
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [games, interactive, bit by bit, constructive]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n: 20
  max_nuts: 300
