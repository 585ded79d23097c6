problem_format_version: 2025-09
name: Spoiled Barrel
uuid: ac865e1e-3ec2-43ec-857c-405bb28deca5
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, parity, error correction, constructive, grader]
languages: [cpp, java, python3]
limits:
  time_limit: 2
  memory: 256
constants:
  min_k: 2
  max_k: 12
  max_n: 2048
