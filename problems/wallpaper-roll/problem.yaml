problem_format_version: 2025-09
name: Wallpaper Roll
uuid: 613bd6c7-8655-4594-9f3e-00986eeee3f5
credits: xorjudge
license: cc0
rights_owner: the xorjudge authors
keywords: [strings, prefix function, z-function]
limits:
  time_limit: 1
  memory: 256
constants:
  max_n:
    value: 2000000
    tex: '2 \cdot 10^6'
