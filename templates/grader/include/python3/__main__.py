# Starts each submission in Python. The submission is the module `solution`.
from solution import xor_up_to

print(xor_up_to(int(input())))
