problem_format_version: 2025-09
name: The K-th Blend
uuid: bd19d54e-3d19-407f-a598-65cf04694355
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, linear basis, order statistics]
limits:
  time_limit: 1
  memory: 256
constants:
  max_q:
    value: 50000
    tex: '5 \cdot 10^4'
  bits: 60
  max_shade:
    value: 1152921504606846975
    tex: '2^{60} - 1'
  max_k:
    value: 1152921504606846976
    tex: '2^{60}'
