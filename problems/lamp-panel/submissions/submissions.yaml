# The direct simulation is fast enough here.
brute_force:
  permitted: [AC]
  required: [AC]
