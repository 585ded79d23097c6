# The bounds are small enough for the plain simulation.
brute_force:
  permitted: [AC]
  required: [AC]
