"""Wrong: reads only the last digit of each number."""
import re
from bisect import bisect_right
from itertools import accumulate


def main() -> None:
    pieces = re.findall("([0-9]?)([a-z])", input())
    ends = list(accumulate(max(1, int(number or "1")) for number, _ in pieces))
    input()
    offsets = [(int(position) - 1) % ends[-1] for position in input().split()]
    print("".join(pieces[bisect_right(ends, offset)][1] for offset in offsets))


if __name__ == "__main__":
    main()
