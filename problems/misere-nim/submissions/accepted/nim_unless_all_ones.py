"""The winner is that of ordinary Nim, except that it is the other guest if every plate holds one biscuit. O(n)."""
import sys
from functools import reduce
from operator import xor


def winner(plates: list[int]) -> str:
    wins_nim = reduce(xor, plates) != 0
    all_ones = max(plates) == 1
    return "First" if wins_nim != all_ones else "Second"


def main() -> None:
    games = sys.stdin.buffer.read().splitlines()[2::2]
    print("\n".join(winner([int(token) for token in game.split()]) for game in games))


if __name__ == "__main__":
    main()
