problem_format_version: 2025-09
name: Friend Triangles
uuid: f6523ce0-a444-4da9-865a-692d52d57442
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [bitsets, graph, hexadecimal]
limits:
  time_limit: 3
  memory: 256
constants:
  max_n: 5400
