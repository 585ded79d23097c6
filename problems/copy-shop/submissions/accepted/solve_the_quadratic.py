"""Builds the last time that is too early, bit by bit. The copies of a printer come from the quadratic formula, and are
then corrected with integers. O(n log answer) for each order."""
import math


def time_for(seconds: int, cooling: int, copies: int) -> int:
    return copies * seconds + cooling * (copies * (copies - 1) // 2)


def copies_by(seconds: int, cooling: int, time: int) -> int:
    if cooling == 0:
        return time // seconds
    linear = seconds - cooling / 2
    copies = int((math.sqrt(linear * linear + 2.0 * cooling * time) - linear) / cooling) + 1
    while time_for(seconds, cooling, copies) > time:
        copies -= 1
    return copies


def main() -> None:
    for _ in range(int(input())):
        count, wanted = map(int, input().split())
        printers = [tuple(map(int, input().split())) for _ in range(count)]
        enough = min(time_for(seconds, cooling, wanted) for seconds, cooling in printers)
        too_early = 0
        for bit in reversed(range(enough.bit_length())):
            time = too_early | 1 << bit
            if time < enough and sum(copies_by(seconds, cooling, time) for seconds, cooling in printers) < wanted:
                too_early = time
        print(too_early + 1)


if __name__ == "__main__":
    main()
