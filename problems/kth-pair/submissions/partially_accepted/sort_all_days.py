"""Subtask 1 only: sorts the days of all games, in O(n^2 log n). It gives up on more players."""
import sys


def main() -> None:
    count, game = map(int, input().split())
    if count > int("{{small_n}}"):
        sys.exit("too many games")
    values = list(map(int, input().split()))
    days = [values[first] ^ values[second] for second in range(count) for first in range(second)]
    days.sort()
    print(days[game - 1])


main()
