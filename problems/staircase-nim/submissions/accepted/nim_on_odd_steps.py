"""The game is Nim on the odd steps. A winning move gives one of them the size that makes their XOR 0,
by pushing coins off it, or onto it from the step above. O(n)."""
import sys
from functools import reduce
from operator import xor


def winning_moves(coins: list[int]) -> int:
    total = reduce(xor, coins[::2])
    if total == 0:
        return 0
    moves = 0
    for i in range(0, len(coins), 2):
        above = coins[i + 1] if i + 1 < len(coins) else 0
        if coins[i] ^ total <= coins[i] + above:
            moves += 1
    return moves


def main() -> None:
    games = sys.stdin.buffer.read().splitlines()[2::2]
    print("\n".join(str(winning_moves([int(token) for token in game.split()])) for game in games))


if __name__ == "__main__":
    main()
