problem_format_version: 2025-09
type: {{type}}
name: {{title}}
uuid: {{uuid}}
limits:
  time_limit: 1
  memory: 256
# Bounds stand here once, and reach the statement, the generators and the validators by their names in double braces.
constants:
  max_x:
    value: 1000000000000000000
    tex: '10^{18}'
