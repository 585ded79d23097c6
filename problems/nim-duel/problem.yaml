problem_format_version: 2025-09
type: interactive
name: Nim Duel
uuid: e1e9efb6-51cb-462b-bc45-b360cd7b146a
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, games, interactive]
limits:
  time_limit: 2
  memory: 256
constants:
  max_n: 20
  max_pile: 500
