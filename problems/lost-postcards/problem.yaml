problem_format_version: 2025-09
type: multi-pass
name: Lost Postcards
uuid: 3cd7ef62-3ff1-42f4-a77c-daf6745716a0
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, multi-pass, error correction, finite fields]
limits:
  time_limit: 2
  memory: 256
  validation_passes: 2
constants:
  max_t: 600
  max_b: 8
