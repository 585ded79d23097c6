"""Finds each position, modulo the length of the text, among the prefix sums of the counts. O(n + q log n)."""
import re
from bisect import bisect_right
from itertools import accumulate


def main() -> None:
    pieces = re.findall("([0-9]*)([a-z])", input())
    ends = list(accumulate(int(number or "1") for number, _ in pieces))
    input()
    offsets = [(int(position) - 1) % ends[-1] for position in input().split()]
    print("".join(pieces[bisect_right(ends, offset)][1] for offset in offsets))


if __name__ == "__main__":
    main()
