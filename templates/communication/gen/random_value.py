# Prints a random x from 1 to a bound, and whether the message is inverted.
import random
import sys

bound, inverted, seed = map(int, sys.argv[1:])
print(random.Random(seed).randint(1, bound), inverted)
