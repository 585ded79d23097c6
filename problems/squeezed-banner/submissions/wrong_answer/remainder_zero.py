"""Wrong: takes the remainder of the position itself, so the last letter of the text becomes the first."""
import re
from bisect import bisect_left
from itertools import accumulate


def main() -> None:
    pieces = re.findall("([0-9]*)([a-z])", input())
    ends = list(accumulate(int(number or "1") for number, _ in pieces))
    input()
    offsets = [int(position) % ends[-1] for position in input().split()]
    print("".join(pieces[bisect_left(ends, offset)][1] for offset in offsets))


if __name__ == "__main__":
    main()
