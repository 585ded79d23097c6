problem_format_version: 2025-09
type: multi-pass
name: Flipped Bit
uuid: 13c4b073-c456-4d79-af9a-6c01510b8f6a
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [xor, multi-pass, error correction, hamming code]
limits:
  time_limit: 1
  memory: 256
  validation_passes: 2
constants:
  max_t: 600
  max_n: 502
