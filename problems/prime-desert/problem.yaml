problem_format_version: 2025-09
name: Prime Desert
uuid: 0c66f5ac-6712-48df-9347-b6312b13e564
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [number theory, primes, sieve]
limits:
  time_limit: 1
  memory: 256
constants:
  max_post:
    value: 10000000000000
    tex: '10^{13}'
  max_width:
    value: 10000000
    tex: '10^7'
  max_k:
    value: 1000000
    tex: '10^6'
