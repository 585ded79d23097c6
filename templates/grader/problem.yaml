problem_format_version: 2025-09
type: {{type}}
name: {{title}}
uuid: {{uuid}}
# Each of these has a grader in include/, and a template in attachments/templates/.
languages: [cpp, java, python3]
limits:
  time_limit: 1
  memory: 256
# Define each constraint once, here. In the statement, generators and validators, write its name in double braces.
constants:
  max_x:
    value: 1000000000000000000
    tex: '10^{18}'
