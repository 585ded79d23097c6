"""A winning move makes the XOR s of the piles 0: shrink a pile a to a ^ s, where that is smaller. O(n)."""
import sys
from functools import reduce
from operator import xor


def answer(piles: list[int]) -> str:
    total = reduce(xor, piles)
    for number, pile in enumerate(piles, 1):
        if pile ^ total < pile:
            return f"First {number} {pile - (pile ^ total)}"
    return "Second"


def main() -> None:
    games = sys.stdin.buffer.read().splitlines()[2::2]
    print("\n".join(answer([int(token) for token in game.split()]) for game in games))


if __name__ == "__main__":
    main()
