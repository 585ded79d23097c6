"""Takes the stalls in order of opening, and adds each to the current group while one visit can still reach the whole
group. O(n log n)."""
import sys


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    count, duration = numbers[:2]
    firsts = numbers[2::2]
    lasts = numbers[3::2]
    groups = 1
    earliest_closing = max(lasts)
    # One integer holds both the first day and the stall, since plain integers sort fastest.
    for key in sorted(first * count + stall for stall, first in enumerate(firsts)):
        first, stall = divmod(key, count)
        if first - earliest_closing >= duration:
            groups += 1
            earliest_closing = lasts[stall]
        earliest_closing = min(earliest_closing, lasts[stall])
    print(groups)


if __name__ == "__main__":
    main()
