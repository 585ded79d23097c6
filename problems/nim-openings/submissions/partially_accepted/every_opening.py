"""Subtask 1 only: lists the XOR of each of the m^n openings, and gives up when there are too many."""
import sys


def main() -> None:
    bowls, count, *scoops = map(int, sys.stdin.read().split())
    if bowls > 20 or count**bowls > 10**6:
        sys.exit("too many openings")
    sums = [0]
    for _ in range(bowls):
        sums = [before ^ scoop for before in sums for scoop in scoops]
    print(sums.count(0))


main()
