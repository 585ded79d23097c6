"""The XOR of all is that of the two lonely values. Its lowest 1 tells them apart, so the XOR of the values
with that bit is one of them. O(n)."""
import sys
from functools import reduce
from operator import xor


def main() -> None:
    values = [int(token) for token in sys.stdin.buffer.read().split()[1:]]
    both = reduce(xor, values)
    bit = both & -both
    one = reduce(xor, (value for value in values if value & bit))
    print(*sorted((one, one ^ both)))


if __name__ == "__main__":
    main()
