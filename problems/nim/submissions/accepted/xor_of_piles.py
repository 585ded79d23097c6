"""The first player wins exactly when the XOR of the piles is not 0. O(n)."""
import sys
from functools import reduce
from operator import xor


def main() -> None:
    games = sys.stdin.buffer.read().splitlines()[2::2]
    print("\n".join("First" if reduce(xor, map(int, game.split())) else "Second" for game in games))


if __name__ == "__main__":
    main()
