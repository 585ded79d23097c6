problem_format_version: 2025-09
name: Orchard Posts
uuid: 54b17771-659b-4989-8f29-03170fe5aa0a
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [geometry, polygon area, lattice points, gcd]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n: 1000
  max_coordinate:
    value: 1000000000
    tex: '10^9'
