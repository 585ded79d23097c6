problem_format_version: 2025-09
name: Goat Rope
uuid: beebb256-85ca-4404-8cdf-ed57c351bd56
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [geometry, convex hull, reflection]
limits:
  time_limit: 3
  memory: 256
constants:
  max_n:
    value: 450000
    tex: '4.5 \cdot 10^5'
  max_coordinate:
    value: 1000000000
    tex: '10^9'
  tolerance:
    value: 1e-9
    tex: '10^{-9}'
