# Exits with 0 if the input is valid for the subtask that its argument names.
import re
import sys

match = re.fullmatch(r"([1-9][0-9]*) ([01])\n", sys.stdin.read())
if not match or int(match[1]) > 10**9:
    sys.exit("the input must be x, from 1 to 10^9, and then 0 or 1")
if sys.argv[1] == "never_inverted" and match[2] == "1":
    sys.exit("in this subtask the message is never inverted")
