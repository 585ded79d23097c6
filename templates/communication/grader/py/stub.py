# Starts each submission in Python. Its arguments are the FIFO from the manager, the FIFO to it, and its index.
import sys

from message import decode, encode

with open(sys.argv[1]) as from_manager, open(sys.argv[2], "w") as to_manager:
    word = from_manager.readline().strip()
    if word:  # otherwise the manager has already rejected the submission
        print(encode(int(word)) if sys.argv[3] == "0" else decode(word), file=to_manager, flush=True)
