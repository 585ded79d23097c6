problem_format_version: 2025-09
name: Pond Census
uuid: 85f5b61f-a0a3-44d5-b0d0-5648dca90849
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [graph, grid, flood fill]
limits:
  time_limit: 3
  memory: 256
constants:
  max_side: 1200
