"""Keeps the lowest outer pot for each size of nest, and enters a pot only once it is narrow enough. O(n log n)."""
import sys
from bisect import bisect_right

# A pot is one integer, with the width in its high digits, because integers sort faster than pairs.
BASE = {{max_size}} + 1


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    next(numbers)
    gap = next(numbers)
    pots = sorted([width * BASE + next(numbers) for width in numbers])
    lowest: list[int] = []
    inside: list[int] = []
    released = 0
    for pot in pots:
        while pots[released] // BASE + gap <= pot // BASE:
            size = inside[released]
            if size == len(lowest):
                lowest.append(BASE)
            lowest[size] = min(lowest[size], pots[released] % BASE)
            released += 1
        inside.append(bisect_right(lowest, pot % BASE))
    print(max(inside) + 1)


if __name__ == "__main__":
    main()
