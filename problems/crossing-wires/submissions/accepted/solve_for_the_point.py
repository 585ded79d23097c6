"""Cramer's rule gives how far along each wire the lines meet, as exact fractions. Wires on one line are projected onto
the first wire. O(1) for each pair."""
import sys


def contact(x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, x4: int, y4: int) -> str:
    run, rise = x2 - x1, y2 - y1
    denominator = run * (y4 - y3) - rise * (x4 - x3)
    along_first = (x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)
    along_second = (x3 - x1) * rise - (y3 - y1) * run
    if denominator != 0:
        # The distance from the meeting point to the nearest end, which is negative beyond an end.
        sign = 1 if denominator > 0 else -1
        margin = min(min(sign * part, sign * (denominator - part)) for part in (along_first, along_second))
        return "apart" if margin < 0 else "touch" if margin == 0 else "cross"
    if along_second != 0:
        return "apart"
    low, high = sorted((x - x1) * run + (y - y1) * rise for x, y in ((x3, y3), (x4, y4)))
    shared = min(high, run * run + rise * rise) - max(low, 0)
    return "apart" if shared < 0 else "touch" if shared == 0 else "overlap"


def main() -> None:
    lines = sys.stdin.buffer.read().splitlines()[1:]
    print("\n".join(contact(*map(int, line.split())) for line in lines))


if __name__ == "__main__":
    main()
